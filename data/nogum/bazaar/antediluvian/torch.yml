name: {es: Linterna, en: Torch}
group: survival
category: tool
access: 0
price: {points: 0, keys: 0}
notes:
  es: Hasta que se quede sin pilas, no sufres penalizadores por oscuridad.
  en: Until its batteries are spent, you take no penalty for darkness.
