name: {es: El primo de más, en: The extra cousin}
motive:
  es: Heredar una casa con pozo.
  en: To inherit a house with a well.
level: 2
sphere: mental
setting: antediluvian
own_weapon:
  name: {es: "«¿No te acuerdas?»", en: "“Don’t you remember?”"}
  attack: {damage: 1, bar: mental, dodge: none, soak: mind}
notes:
  es: >-
    Todos lo recuerdan de siempre. A quien duda le cambia la infancia.
    [Llave de un momento](term:borrowed-key): una foto familiar revelada hoy, donde no sale, te
    iguala a él en [](skill:investigation) y para resistirlo.
  en: >-
    Everyone has always known him. Doubt it, and he rewrites your childhood.
    [Momentary Key](term:borrowed-key): a family photograph, developed today and without him in it,
    makes you his equal in [](skill:investigation) and when resisting him.
