name: {es: Brezo y Ceniza, en: Brezo and Ceniza}
concept:
  es: "Una druida orca y su compañero animal, un lobo."
  en: "An orc druid and her animal companion, a wolf."
order: 5
recipe: 1
card: epic
zoom: tactical
arcane_at_table: true
skills: [vigour, wits, survival, gift, protection, ritual, bonds]
spells:
  - name: {es: Hablar con las bestias, en: Speak with beasts}
  - name: {es: Raíces que atrapan, en: Grasping roots}
  - name: {es: Sanar heridas, en: Heal wounds}
  - name: {es: Hablar con los árboles, en: Speak with trees}
  - name: {es: Piel de lobo, en: Wolfskin}
    note: {es: "Cambia de forma, no de nivel.", en: "Changes her shape, not her level."}
companions:
  - name: {es: Ceniza, en: Ceniza}
    acts_alone: true
    shared:
      skills: [alertness]
      signatures:
        - {discipline: alertness, name: {es: Percepción de emboscadas, en: Ambush Sense}}
    skills: [vigour, brawling]
    zoom: lethal
    note: {es: Ataca con sus propias tiradas., en: He attacks with rolls of his own.}
notes:
  - es: >-
      Brezo paga al lobo de sus propios monederos (§5.6). Gasta 7 puntos en sí misma, 3 en lo que
      comparten y 4 en lo que solo tiene Ceniza.
    en: >-
      Brezo pays for the wolf from her own purses (§5.6). She spends 7 points on herself, 3 on what
      they share and 4 on what only Ceniza has.
  - es: >-
      Comparten Alerta y su Firma. Se compran una sola vez, a precio normal y bajo el Ingenio de
      Brezo, que las conserva si se separan.
    en: >-
      They share Alertness and its Signature. These are bought once, at the normal price, under
      Brezo’s Wits, and she keeps them when the two are apart.
  - es: >-
      El Vigor y la Pelea del lobo valdrían 2 puntos. Como hace sus propias tiradas de ataque en vez
      de limitarse a ayudar, se les aplica el Ajuste Potenciado y cuestan el doble. Si Brezo lo
      pierde, recupera esos 4 puntos.
    en: >-
      The wolf’s Vigour and Brawling would come to 2 points. Since he rolls his own attacks instead
      of just helping, they are Enhanced and cost double. If Brezo loses him, she gets those 4
      points back.
  - es: >-
      Las Llaves se van en cinco hechizos, cada uno un [permiso](term:permit) de
      {=pricing.permit.keys} Llave (§4.7). El lazo que la une a Ceniza no es un hechizo ni se paga
      aparte.
    en: >-
      Her Keys go on five spells, each a [permit](term:permit) at {=pricing.permit.keys} Key (§4.7).
      Her tie with Ceniza is not a spell, and costs nothing more.
