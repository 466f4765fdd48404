title:
  es: La tirada de Estilo
  en: The Style roll
columns:
  - es: Resultado
    en: Outcome
  - es: Ganas, y además…
    en: You win, and…
rows:
  - cells:
      - es: Pifia
        en: Fumble
      - es: "Haces el ridículo: tu rival cae, y tú detrás, de cabeza al abrevadero."
        en: "You look a fool: your foe goes down, and you go head first into the horse trough."
  - cells:
      - es: Fallo
        en: Failure
      - es: No hay nada que contar. Cumples y sigues adelante.
        en: There is nothing to tell. You get it done and move on.
  - cells:
      - es: Éxito, con coste o sin él
        en: Success, at a cost or not
      - es: Te luces con una victoria limpia.
        en: It is clean and impressive.
  - cells:
      - es: Crítico
        en: Critical
      - es: >-
          Es espectacular, y lo narras tú. Caen varios enemigos y, si encaja, el DJ puede darte una
          ventaja temporal.
        en: >-
          It is spectacular, and you narrate it. Several enemies fall and, if it fits, the GM may
          give you a temporary advantage.
