name: {es: "Inés, en la corte", en: "Inés, at court"}
concept:
  es: La misma vampira, en una historia donde el peligro son los suyos.
  en: The same vampire, in a story where the danger is her own kind.
order: 2
recipe: 13
card: realist
zoom: tactical
arcane_at_table: true
grid: {physical: 2}
skills:
  [dexterity, stealth, vigour, brawling, wits, alertness, influence, deception, seduction, gift,
   alteration, divination]
signatures:
  - {discipline: seduction, name: {es: Que la inviten a entrar, en: Being invited in}}
notes:
  - es: >-
      Los puntos son los de sus [primeras noches](case:ines-first-nights). Solo cambia el bote, que
      aquí compra Físico 2. Es la [lectura narrativa](term:narrative-reading): el nivel no mide sus
      músculos, sino que aparta a los mortales de la trama.
    en: >-
      The points are those of her [first nights](case:ines-first-nights). Only the pot differs, and
      here it buys Physical 2. This is the [narrative reading](term:narrative-reading): the level
      does not measure her muscles, it moves mortals out of the plot.
  - es: >-
      Un cazador solo tira contra ella si la mesa le concede una Llave, y ella necesita otra para
      tocar al Príncipe. Con el bote gastado, cualquier hechizo tendrá que salir de las Llaves que
      gane jugando. La verás pelear en §6.7.
    en: >-
      A hunter rolls against her only if the table grants him a Key, and she needs one in turn to
      touch the Prince. With the pot spent, any spell must come from Keys earned in play. You can
      watch her fight in §6.7.
