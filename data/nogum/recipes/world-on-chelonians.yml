number: 20
name: {es: El mundo sostenido por quelonios, en: The World on the Back of Chelonians}
genre: {es: Sátira británica y magia narrativa, en: British satire and narrative magic}
world:
  es: Gremios, ventanillas y mucho cinismo, sobre un disco donde la magia es material radiactivo.
  en: Guilds, red tape and plenty of cynicism, on a disc where magic is radioactive material.
card: black-comedy
zoom: tactical
settings: [dungeon, animated]
ceiling: {physical: 2, mental: 2, social: 1, technical: 2, arcane: 3}
diagnosis:
  - es: >-
      En los noventa, este mundo se adaptó con un simulador de la vieja escuela. Unas reglas que
      calculan caídas con rigor no dejan sitio a un humor que vive de saltarse la física.
    en: >-
      In the nineties this world was adapted with an old-school simulator. Rules that work out falls
      rigorously leave no room for humour that lives by ignoring physics.
play:
  - es: >-
      Se lee solo el dado rojo, porque sumar los dos traería un orden que aquí sobra. Un golpe que
      debería matarte puede dejarte tiznado y en harapos, si así tiene más gracia.
    en: >-
      Only the red die is read, because adding the two would bring an order that is unwelcome here.
      A blow that ought to kill you may leave you sooty and in rags, if that is funnier.
  - es: >-
      Rige la Ley del Millón a Uno: cuanto más descabellado el plan, mejor sale. Lo sensato tiene
      dificultad Estándar ({=+roll.difficulties.standard}) y lo desesperado, Fácil
      ({=+roll.difficulties.easy}). Es un modificador (§2.5); la TN no se toca.
    en: >-
      The Million-to-One Law applies: the wilder the plan, the better it goes. Anything sensible is
      of Standard difficulty ({=+roll.difficulties.standard}) and anything desperate is Easy
      ({=+roll.difficulties.easy}). It is a modifier (§2.5); the TN is left alone.
growth:
  - es: >-
      El Arcano 3 basta para que un accidente mágico se note. Brujas y tiranos mandan con Llaves de
      Empatía, Intimidación o Contactos (§4.8). El encanto de los elfos, que no concede tirada, está
      por encima de vuestro techo.
    en: >-
      Arcane 3 is enough for a magical accident to be noticed. Witches and tyrants rule through Keys
      in Empathy, Intimidation or Contacts (§4.8). The glamour of the elves, which allows no roll,
      lies above your ceiling.
example:
  es: >-
    Bajar de la torre en llamas por la escalera va con +0. Saltar con un paraguas, a ciegas, hacia
    un carro de coles que quizá pase por allí, va con +2.
  en: >-
    Leaving the burning tower by the stairs is at +0. Jumping blindfold with an umbrella, towards a
    cabbage cart that may be passing, is at +2.
