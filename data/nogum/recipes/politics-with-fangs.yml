number: 13
name:
  es: Política de comunidad de vecinos (con colmillos)
  en: Homeowners’ Association Politics (with Fangs)
also: {es: Los albinos y los sacos de dados, en: The Albinos and the Dice Bags}
genre: {es: Horror gótico, en: Gothic horror}
world:
  es: Tienes la eternidad por delante, y vas a pasarla haciendo favores a vampiros más viejos.
  en: You have eternity ahead of you, and will spend it doing favours for older vampires.
card: realist
other_cards:
  - card: anguish
    when: {es: para el horror de las primeras noches, en: for the horror of the first nights}
bars:
  - name: {es: Sed, en: Thirst}
    bar: mental
  - name: {es: Humanidad, en: Humanity}
    bar: spiritual
modules: [custom-bars]
tables: [lost-thirst, lost-beast]
settings: [gothic-horror, social-duel]
items: [majestic-presence, wooden-stake, medical-blood-bag]
ceiling: {physical: 2, mental: 2, social: 4, technical: 1, arcane: 3}
play:
  - es: La tarjeta sugerida es la de la intriga, donde los planes salen como se calcularon.
    en: The suggested card is the one for intrigue, where plans turn out as calculated.
  - es: >-
      Un vampiro se distingue de un mortal porque tiene Arcano. Sus dones (dominar, esconderse,
      percibir la sangre) son hechizos: requieren un punto en ese Ámbito y cuestan Llaves (§4.7),
      mejor si son muchas, para que medrar sea lento. La Generación no da niveles de Rejilla: la
      edad se nota en Llaves de Entereza, Sigilo o Intimidación.
    en: >-
      A vampire differs from a mortal by having Arcane. The gifts (domination, concealment, blood
      senses) are spells: they require a point in that Sphere and cost Keys (§4.7), preferably
      plenty, so that rising is slow. Generation gives no Grid levels: age shows as Keys in
      Fortitude, Stealth or Intimidation.
  - es: >-
      Lleva las dos barras por separado. La Sed es un síndrome de abstinencia, no una reserva que
      gastar: según sube pierdes concentración y prudencia, ceder tienta más, y al completarse
      entras en frenesí. La Humanidad mide el avance de la Bestia, ese otro que vive en ti.
    en: >-
      Keep the two bars apart. Thirst is withdrawal, not a reserve to spend: as it climbs you lose
      focus and caution, giving in grows more tempting, and when it is full you fall into frenzy.
      Humanity measures the advance of the Beast, that other who lives in you.
  - es: >-
      Escoged en la sesión 0 entre dos partidas. En las primeras noches eres poco más que un humano:
      Rejilla 1 y algunas Llaves físicas, de modo que los mortales tiran contra ti. En la corte
      gastas el bote en Físico 2 (§5.2), leído de forma narrativa: la gente corriente ha dejado de
      ser un obstáculo que merezca escena (§3.2).
    en: >-
      Choose between two games at session zero. In the first nights you are little more than human:
      Grid 1 and some physical Keys, so mortals do roll against you. At court you spend the pot on
      Physical 2 (§5.2), read narratively: ordinary people have ceased to be an obstacle worth a
      scene (§3.2).
growth:
  - es: >-
      Salvo ese Físico 2, todo se gana jugando y nada viene con el linaje. El Social 4 es el de un
      príncipe, cuya presencia somete a los mortales de una ciudad sin darles tirada (§3.3). El
      máximo del mundo es 5, y pertenece a algo que aún no ha despertado.
    en: >-
      Apart from that Physical 2, everything is earned in play and nothing comes with the bloodline.
      Social 4 is a prince’s, whose presence subdues a city’s mortals without giving them a roll
      (§3.3). The world maximum is 5, and belongs to something that has not yet woken.
example:
  es: >-
    Un vigilante te sorprende en el banco de sangre. Si jugáis las primeras noches, hay pelea y
    puedes perderla. Si jugáis la corte, lo apartas sin tirar, y el problema es quién se lo contará
    al príncipe.
  en: >-
    A night watchman catches you in the blood bank. If you are playing the first nights, there is a
    fight and you may lose it. If you are playing the court, you brush him aside without a roll, and
    the problem is who will tell the prince.
