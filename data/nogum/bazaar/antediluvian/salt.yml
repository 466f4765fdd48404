name: {es: Sal, en: Salt}
group: dirty-magic
category: defence
access: 0
free: single-use
price: {points: 0, keys: 0}
notes:
  es: >-
    Forma una barrera que frena a los espíritus. Gratis es solo el puñado que se gasta al usarlo;
    una reserva inagotable cuesta {=cost permit}.
  en: >-
    It forms a barrier that holds spirits back. Only the handful you use up is free; an endless
    supply costs {=cost permit}.
