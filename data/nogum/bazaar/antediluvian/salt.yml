name: {es: Sal, en: Salt}
group: dirty-magic
category: defence
access: 0
free: single-use
price: {points: 0, keys: 0}
notes:
  es: >-
    Los espíritus no pueden cruzarla. Tener siempre a mano cuesta {=cost permit}; para una sola vez,
    es gratis.
  en: >-
    Spirits cannot cross it. Always having some to hand costs {=cost permit}; for a single use, it
    is free.
