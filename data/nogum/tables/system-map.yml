title: {es: Qué resuelve cada capítulo, en: What each chapter settles}
columns:
  - {es: Capítulo, en: Chapter}
  - {es: La pregunta que contesta, en: The question that it answers}
rows:
  - cells:
      - "[](page:table)"
      - es: ¿A qué queremos jugar, qué dejamos fuera, cuándo tiramos y quién puede morir?
        en: What game do we want, what stays out, when do we roll and who can die?
  - cells:
      - "[](page:tone)"
      - es: ¿Cómo leo los dados y qué ambiente crean?
        en: How do I read the dice, and what mood do they create?
  - cells:
      - "[](page:anchor)"
      - es: ¿Qué bono tengo, entre {=+roll.anchor.low} y {=+roll.anchor.high}?
        en: What is my bonus, between {=+roll.anchor.low} and {=+roll.anchor.high}?
  - cells:
      - "[](page:grid)"
      - es: ¿Con rivales de qué talla puedo medirme?
        en: How large an opponent can I take on?
  - cells:
      - "[](page:key)"
      - es: ¿Cómo alcanzo algo que me queda grande?
        en: How do I reach something that is out of my league?
  - cells:
      - "[](page:tally)"
      - es: ¿Cuánto vale una habilidad, un poder o un objeto?
        en: What is a skill, a power or an item worth?
  - cells:
      - "[](page:danger)"
      - es: ¿Cómo se pelea y cuánto aguanto?
        en: How does a fight work, and how much can I take?
  - cells:
      - "[](page:sheets)"
      - es: ¿Cómo creo un protagonista, un rival o un figurante?
        en: How do I make a protagonist, a rival or an extra?
  - cells:
      - "[](page:mixing-desk)"
      - es: Si dirijo, ¿cómo elijo el tono y cuándo lo cambio?
        en: As the GM, how do I pick the tone, and when do I change it?
