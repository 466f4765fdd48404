title:
  es: La tirada de Estilo
  en: The Style roll
columns:
  - {es: Resultado, en: Outcome}
  - {es: "Ganas, y además…", en: "You win, and…"}
rows:
  - cells:
      - {es: Pifia, en: Fumble}
      - {es: Haces el ridículo., en: You make a fool of yourself.}
  - cells:
      - {es: Fallo, en: Failure}
      - es: Queda soso. Nadie lo recordará, si es que alguien lo ha visto.
        en: It is drab. Nobody will remember it, if anyone saw.
  - cells:
      - {es: "Éxito, con coste o sin él", en: "Success, at a cost or not"}
      - es: Queda impecable y dejas a todos con la boca abierta.
        en: It is flawless, and jaws drop.
  - cells:
      - {es: Crítico, en: Critical}
      - es: "Lo narras tú, a lo grande: caen varios de una vez y se hablará de ello. El DJ puede añadir una ventaja temporal si viene a cuento."
        en: "You narrate it, in the grand manner: several fall at once and word gets round. The GM may add a temporary advantage where one makes sense."
