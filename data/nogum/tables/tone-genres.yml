title: {es: Qué tarjeta va con qué historia, en: Which card suits which story}
columns:
  - {es: Tarjeta, en: Card}
  - {es: Cómo se juega, en: How it plays}
  - {es: Va bien para, en: Good for}
rows:
  - cells:
      - "[](card:epic)"
      - {es: "Sueles ganar, y con pocos sustos.", en: "You usually win, with few upsets."}
      - {es: "Leyendas, aventura juvenil", en: "Legends, teen adventure"}
  - cells:
      - "[](card:unleashed-pulp)"
      - {es: "Sueles ganar, pero armando un lío.", en: "You usually win, but make a mess."}
      - {es: "Piratas, carreras locas", en: "Pirates, madcap races"}
  - cells:
      - "[](card:realist)"
      - {es: Le va bien a quien se prepara., en: Those who prepare do well.}
      - {es: "Intriga política, expediciones", en: "Political intrigue, expeditions"}
  - cells:
      - "[](card:first-gear)"
      - {es: Puedes ganar o perder por igual., en: You are as likely to win as to lose.}
      - {es: "Oeste, exploración", en: "Westerns, exploration"}
  - cells:
      - "[](card:black-comedy)"
      - {es: Cada enredo trae otro., en: Each tangle leads to another.}
      - {es: "Picaresca, sátira", en: "Picaresque, satire"}
  - cells:
      - "[](card:anguish)"
      - {es: Los fallos te van desgastando., en: Failures wear you down.}
      - {es: "Asedios, naufragios", en: "Sieges, shipwrecks"}
  - cells:
      - "[](card:nightmare)"
      - es: Fallas mucho, y el desastre no avisa.
        en: You fail often, and disaster gives no warning.
      - {es: "Casas encantadas, terror rural", en: "Haunted houses, folk horror"}
