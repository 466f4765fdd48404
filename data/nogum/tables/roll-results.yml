title: {es: "Los resultados, de peor a mejor", en: "The results, from worst to best"}
columns:
  - {es: Resultado, en: Result}
  - {es: Qué ocurre, en: What happens}
rows:
  - cells:
      - {es: Pifia, en: Fumble}
      - es: No lo consigues y, encima, surge una complicación.
        en: You do not manage it, and a complication arises as well.
  - cells:
      - {es: Fallo, en: Failure}
      - {es: No lo consigues., en: You do not manage it.}
  - cells:
      - {es: Éxito con coste, en: Success at a cost}
      - es: "Lo consigues, pero con una complicación: pierdes tiempo, un recurso o la posición, o lo paga un aliado (§6.6)."
        en: "You manage it, with a complication: you lose time, a resource or your position, or an ally suffers (§6.6)."
  - cells:
      - {es: Éxito, en: Success}
      - {es: Lo consigues., en: You manage it.}
  - cells:
      - {es: Crítico, en: Critical}
      - es: Consigues lo que buscabas en mayor medida, sin giro que improvisar. Un ataque hace {=+combat.critical_damage} de daño (§6.2).
        en: You get more of what you were after, with no twist to improvise. An attack deals {=+combat.critical_damage} damage (§6.2).
