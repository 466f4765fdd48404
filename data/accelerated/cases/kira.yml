name: {es: Kira «Grapa» Ortega, en: Kira “Staple” Ortega}
concept:
  es: Mercenaria urbana, para un mundo ciberpunk o actual.
  en: An urban mercenary, for a cyberpunk or present-day world.
order: 1
arcane_in_world: false
skills:
  [vigour, weapons, fortitude, dexterity, acrobatics, wits, alertness, hierarchy, intimidation, contacts]
signatures:
  - {discipline: weapons, name: {es: Armas de fuego, en: Firearms}}
keys:
  - {discipline: weapons}
  - {discipline: intimidation}
blank_keys: 3
gear:
  - {item: magnum, name: {es: Pistola pesada, en: Heavy pistol}}
  - {item: knife, name: {es: Cuchillo, en: Knife}}
  - {item: light-armour, name: {es: Chaqueta blindada, en: Armoured jacket}}
notes:
  - es: >-
      Tiene [Llaves](term:key) en Armas e Intimidación, y tres en blanco que se eligen en la
      [sesión 0](term:session-zero). Armada es de nivel 2: solo tira contra los de ese nivel, y los
      de nivel 1 no pueden defenderse.
    en: >-
      She has [Keys](term:key) in Weapons and Intimidation, and three blank ones to choose at
      [session zero](term:session-zero). Armed, she is level 2: she rolls only against that level,
      and level 1 targets cannot defend.
  - es: >-
      Hace buena pareja con alguien que domine lo Técnico, donde ella tira con −2. A cambio, aporta
      un +4 con armas de fuego.
    en: >-
      She pairs well with someone good at Technical, where she rolls at −2. In return she brings +4
      with firearms.
