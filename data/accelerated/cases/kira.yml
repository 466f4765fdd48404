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
      Lo suyo son las armas de fuego (+4), y esquiva bien (+2). No tiene nada en Técnico: tira con
      −2 ante cualquier aparato, así que le conviene un aliado que los entienda.
    en: >-
      She is best with firearms (+4), and dodges well (+2). With nothing in Technical she rolls at
      −2 with any device, so she needs an ally who understands them.
  - es: >-
      Su [Llave](term:key) en Armas la sube a nivel 2 cuando usa una. Los blancos de nivel 1 no
      tiran defensa. Contra los de nivel 2 tira con normalidad, con +4 si el arma es de fuego.
    en: >-
      Her [Key](term:key) in Weapons makes her level 2 whenever she uses one. Level 1 targets get no
      defence roll. Against level 2 she rolls as usual, at +4 with a firearm.
  - es: >-
      Tiene otra Llave en Intimidación, y tres en blanco que se eligen en la
      [sesión 0](term:session-zero).
    en: >-
      She has another Key in Intimidation, and three blank ones to choose at
      [session zero](term:session-zero).
