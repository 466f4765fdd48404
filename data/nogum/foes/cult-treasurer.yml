name: {es: Tesorera de la secta, en: Cult treasurer}
motive:
  es: Aplazar el fin del mundo hasta que cuadre la caja que ha desfalcado.
  en: To put off the end of the world until she has replaced the missing funds.
sphere: arcane
setting: antediluvian
own_weapon:
  name: {es: Una sílaba del Nombre, en: One syllable of the Name}
  attack: {damage: 1, bar: mental, dodge: hard, soak: will}
  spell: true
notes:
  es: >-
    Se queda detrás de los fieles y recita la única sílaba que llegó a aprenderse. Teme más a una
    auditoría que a su dios: quien tenga el libro de cuentas puede negociar.
  en: >-
    Stays behind the faithful, reciting the only syllable that she ever learnt. She fears an audit
    more than her god, and will bargain with whoever holds the ledger.
