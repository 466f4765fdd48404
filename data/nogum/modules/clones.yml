name: {es: Clones, en: Clones}
order: 8
summary:
  es: Vidas de repuesto, para que morir tenga gracia.
  en: Spare lives, so that dying can be funny.
rules:
  - es: >-
      Dispones de {=chest.clones} clones; anótalos. Si caes [fuera de
      combate](term:out-of-the-fight), la mesa decide si el actual ha muerto. En ese caso lo releva
      otro idéntico y sin un rasguño. Cuando muere el último, te quedas sin personaje.
    en: >-
      You have {=chest.clones} clones; write them down. If you go [out of the
      fight](term:out-of-the-fight), the table decides whether the current one has died. If so, an
      identical one takes over without a scratch. When the last dies, the character is gone.
  - es: >-
      Los dados siguen sin matar a nadie por su cuenta (§0.7): estas muertes son una broma que
      habéis acordado.
    en: >-
      The dice still kill nobody on their own (§0.7): these deaths are a joke that you have agreed
      on.
example:
  es: >-
    Al tercer Benito lo aplasta una máquina de café. El cuarto sale del ascensor con las barras
    limpias y asegura que llevaba toda la mañana en el archivo. Quedan él y dos más.
  en: >-
    The third Benito is flattened by a coffee machine. The fourth steps out of the lift with clean
    bars and swears that he has been in the archive all morning. That leaves him and two more.
attention: low
upkeep: {es: Solo hay que ir tachando vidas., en: You just cross off lives.}
avoid:
  es: >-
    La partida va en serio: si morir sale gratis, nada más importa.
  en: >-
    The game is a serious one: if dying is free, nothing else matters.
