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
      Kira es la que conviene tener delante cuando empiezan los tiros, y lejos de cualquier teclado.
      Deja la tecnología a un compañero.
    en: >-
      Kira is the one to have in front when the shooting starts, and well away from any keyboard.
      Leave the technology to a friend.
  - es: >-
      Gracias a su [Llave](term:key), con un arma en la mano cuenta como nivel 2. Un pandillero
      cualquiera cae sin poder defenderse; un cíborg de nivel 2 es su igual, y a ese le dispara con
      su Firma.
    en: >-
      Thanks to her [Key](term:key), she counts as level 2 with a weapon in her hand. A common ganger
      goes down with no defence; a level 2 cyborg is her equal, and she shoots at him with her
      Signature.
  - es: Elige sus Llaves en blanco en la [sesión 0](term:session-zero).
    en: Choose her blank Keys at [session zero](term:session-zero).
