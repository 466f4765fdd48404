name: {es: Nutria, en: Otter}
concept:
  es: Cruza el río de noche.
  en: She crosses the river by night.
recipe: 15
card: realist
zoom: tactical
bars:
  - name: {es: Temple, en: Nerve}
    bar: mental
modules: [clocks]
ceiling: {arcane: 1}
experience:
  points: 6
  keys: 6
skills: [vigour, weapons, dexterity, athletics, hierarchy]
signatures:
  - discipline: athletics
    name: {es: Bucear, en: Diving}
keys:
  - discipline: athletics
    levels: 2
    adjustment: limited
    for: {es: En el agua, en: In the water}
blank_keys: 1
borrowed_keys:
  - {es: La barca del molino, en: The mill's boat}
transformations:
  - name: {es: Piel de río, en: River skin}
    disciplines: [athletics]
gear:
  - long-blade
  - item: light-mail
    gift: true
    note: {es: Heredada, en: An heirloom}
companions:
  - name: {es: Cormorán, en: Cormorant}
    skills: [dexterity]
advantages:
  - name: {es: Pulmones de buzo, en: Diver's lungs}
    effects:
      - kind: bonus
        amount: 1
        for: {es: Aguantar sin aire, en: Going without air}
flaws:
  - name: {es: Friolera, en: Feels the cold}
    points: 1
notes:
  - es: Debe dos peajes.
    en: She owes two tolls.
