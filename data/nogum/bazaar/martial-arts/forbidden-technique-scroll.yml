name: {es: Pergamino de técnica prohibida, en: Forbidden Technique Scroll}
group: artefacts
category: artefact
access: 0
free: single-use
price: {points: 0, keys: 0}
notes:
  es: >-
    Aprendes de él una técnica de nivel 4, pero te deja un daño permanente: una consecuencia que no
    sana sin un nuevo arco de la historia. El pergamino se gasta y es gratis; la técnica hay que
    comprarla a su precio normal.
  en: >-
    You learn a level 4 technique from it, but suffer permanent harm: a consequence that takes a
    further story arc to heal. The scroll is used up and is free; the technique must be bought at
    its normal price.
