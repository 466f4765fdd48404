name: {es: Agua purificada, en: Purified Water}
group: survival
category: tool
access: 0
free: single-use
price: {points: 0, keys: 0}
notes:
  es: >-
    Un tesoro en el yermo: beberla repone tanto el cuerpo como la mente. Las reglas no dicen cuánto.
  en: >-
    A treasure in the wasteland: drinking it restores both body and mind. The rules do not say by
    how much.
