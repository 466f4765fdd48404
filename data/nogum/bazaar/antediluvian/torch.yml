name: {es: Linterna, en: Torch}
group: survival
category: tool
access: 0
price: {points: 0, keys: 0}
notes:
  es: Con ella encendida, la oscuridad no te penaliza. Sus pilas son un recurso que se gasta.
  en: >-
    While it is on, darkness gives you no penalty. Its batteries are a resource that gets used up.
