name: {es: La bomba de los mil soles, en: The bomb of a thousand suns}
group: weapons
category: weapon
access: 3
attack:
  reaper: 4
  dodge: none
  soak: none
free: single-use
price: {points: 0, keys: 0}
notes:
  es: >-
    Estalla una sola vez, a nivel 4 de Rejilla, y arrasa una ciudad. Es una trama más que una pieza
    de equipo: lo difícil es conseguirla, y suele tenerla alguien a quien tendréis que persuadir.
    Poder lanzar una por sesión costaría 6 Llaves.
  en: >-
    It goes off once, at Grid level 4, and wipes out a city. It is a storyline rather than kit: the
    hard part is getting it, and you will usually have to persuade whoever holds it. Being able to
    drop one each session would cost 6 Keys.
