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
      Las Llaves se van en cinco hechizos, cada uno un [permiso](term:permit) de
      {=pricing.permit.keys} Llave (§4.7). El lobo no gasta ninguna: el lazo que los une no es un
      hechizo.
    en: >-
      Her Keys go on five spells, each a [permit](term:permit) at {=pricing.permit.keys} Key (§4.7).
      The wolf takes none, as the tie between them is not a spell.
  - es: >-
      Ceniza le cuesta a Brezo 4 puntos (§5.6), que ella recupera si lo pierde. Serían 2, por Vigor
      y Pelea, si se limitara a ayudar. Como hace sus propias tiradas de ataque, el Ajuste
      Potenciado dobla el precio.
    en: >-
      Ceniza costs Brezo 4 points (§5.6), which she gets back if she loses him. It would be 2, for
      Vigour and Brawling, if he only helped. Since he rolls his own attacks, they are Enhanced and
      cost double.
  - es: >-
      De los otros 10 puntos, 7 son solo para ella. Los 3 restantes compran, a precio normal, una
      Alerta con Firma que usan los dos. Va bajo el Ingenio de Brezo, que la conserva si se separan.
    en: >-
      Of the other 10 points, 7 are for her alone. The last 3 buy Alertness and its Signature for
      both of them, at the normal price. These sit under Brezo’s Wits, and she keeps them when the
      two are apart.
