name: {es: Aldara, en: Aldara}
concept:
  es: Una sargento de la milicia que nunca ha dejado a nadie atrás.
  en: A militia sergeant who has never left anyone behind.
order: 21
card: first-gear
zoom: tactical
arcane_at_table: true
skills:
  [vigour, weapons, fortitude, might, dexterity, hierarchy, leadership, intimidation, wits,
   alertness, tactics]
signatures:
  - {discipline: might, name: {es: Izar y arrastrar, en: Hoisting and hauling}}
keys:
  - {discipline: leadership}
  - {discipline: tactics}
blank_keys: 2
advantages:
  - name: {es: Voz de sargento, en: Sergeant’s voice}
    note:
      es: Cuando gritas, se te entiende a media legua, por mucho ruido que haya.
      en: When you shout, every word carries for half a league, whatever the din.
    effects:
      - {kind: permit}
gear: [long-blade, chainmail]
notes:
  - es: >-
      Ponte delante y absorbe los golpes. Fuera de la pelea, organiza: con tu Llave en Liderazgo, la
      gente corriente que está de tu parte te sigue sin que tires.
    en: >-
      Stand in front and soak the blows. Outside a fight, take charge: with your Key in Leadership,
      ordinary folk who are on your side follow you with no roll.
