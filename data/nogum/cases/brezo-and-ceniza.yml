name: {es: Brezo y Ceniza, en: Brezo and Ceniza}
concept:
  es: Una druida orca y su lobo, pagados con los mismos monederos.
  en: An orc druid and her wolf, paid for from the same purses.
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
      La pareja se cuenta en tres partes (§5.6). Lo de Brezo se paga como siempre. Lo que saben
      hacer los dos se paga una vez, cuelga del Ingenio de ella y se queda con ella si se separan.
      Lo que solo hace el lobo se paga aparte, y al doble, porque Ceniza actúa en vez de limitarse a
      ayudar. Si lo pierde, Brezo recupera esa última parte.
    en: >-
      The pair is counted in three parts (§5.6). Brezo's own skills are paid for as usual. What both
      can do is paid for once, hangs from her Wits and stays with her if they are parted. What only
      the wolf does is paid for separately, and doubled, because Ceniza acts instead of just
      helping. If she loses him, Brezo gets that last part back.
  - es: >-
      Cada hechizo es un [permiso](term:permit) y cuesta {=pricing.permit.keys} Llave (§4.7). Su
      lazo con el lobo no es uno de ellos: ya está pagado al pagar al compañero.
    en: >-
      Each spell is a [permit](term:permit), at {=pricing.permit.keys} Key (§4.7). Her tie to the
      wolf is not one of them: paying for the companion has covered it.
