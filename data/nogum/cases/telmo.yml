name: {es: Telmo, en: Telmo}
concept:
  es: Un buhonero capaz de venderte tu propio sombrero.
  en: A pedlar who could sell you your own hat.
order: 24
card: first-gear
zoom: tactical
arcane_at_table: true
skills:
  [influence, persuasion, deception, empathy, dexterity, acrobatics, vigour, weapons, hierarchy,
   erudition, artifice, wits]
signatures:
  - {discipline: persuasion, name: {es: Regatear, en: Haggling}}
keys:
  - {discipline: contacts}
  - {discipline: current-affairs}
blank_keys: 2
advantages:
  - name: {es: De todo en el fardo, en: A bit of everything}
    note:
      es: >-
        Una vez por escena, sacas del fardo un objeto corriente que no sea un arma, como cuerda,
        aceite o vendas.
      en: >-
        Once a scene, your pack yields one everyday object other than a weapon, such as rope, oil or
        bandages.
    effects:
      - {kind: permit}
gear: [short-blade]
notes:
  - es: >-
      Habla primero; en una pelea, tus palabras también son ataques. Gracias a tus Llaves, tienes un
      conocido en cada pueblo y te enteras de los chismes sin tirar.
    en: >-
      Talk first; in a fight, your words are attacks too. Thanks to your Keys, you know someone in
      every village and pick up the gossip with no roll.
