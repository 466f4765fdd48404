title: {es: El menú de costes, en: The cost menu}
columns:
  - {es: Coste, en: Cost}
  - {es: "Lo consigues, pero", en: "You do it, but"}
  - {es: Por ejemplo, en: For example}
rows:
  - cells:
      - {es: Tiempo, en: Time}
      - {es: Tardas demasiado, en: It takes too long}
      - es: Abres la caja cuando ya vuelve la ronda.
        en: The safe opens just as the patrol comes back.
  - cells:
      - {es: Recurso, en: Resource}
      - {es: Algo se rompe, en: Something breaks}
      - {es: Paras el hachazo y el escudo se parte., en: You stop the axe and your shield splits.}
  - cells:
      - {es: Posición, en: Position}
      - {es: Quedas expuesto, en: You are left exposed}
      - es: Esquivas rodando hasta el centro del patio.
        en: Your dodge rolls you into the open yard.
  - cells:
      - {es: Fuego amigo, en: Friendly fire}
      - {es: "Lo paga un aliado, o el grupo", en: "An ally pays, or the group does"}
      - es: El humo que te tapa ciega a tu tiradora.
        en: The smoke that hides you blinds your sniper.
