name: {es: Vínculos, en: Bonds}
order: 16
summary:
  es: La gente a la que quieres te da fuerzas, y paga por ello.
  en: The people you love give you strength, and pay for it.
rules:
  - es: >-
      Escribe en tu ficha {=chest.bonds.least} o {=chest.bonds.most} seres queridos. Han de ser PNJ;
      los demás protagonistas no valen.
    en: >-
      Write {=chest.bonds.least} or {=chest.bonds.most} loved ones on your sheet. They must be NPCs;
      the other protagonists do not count.
  - es: >-
      Un vínculo hace de [Llave](term:key): si está en la escena y actúas para protegerlo o
      apoyarlo, puedes afectar a una amenaza de nivel superior. También hace de escudo: le pasas
      daño que ibas a sufrir, y lo padece en la historia. La regla no pone cantidad ni límite;
      acordadlos en la mesa.
    en: >-
      A bond acts as a [Key](term:key): if they are in the scene and you act to protect or support
      them, you can affect a threat of a higher level. A bond also acts as a shield: you pass them
      damage that you would have taken, and they suffer for it in the story. The rule sets no amount
      or limit; agree those at the table.
  - es: >-
      El escudo cubre la barra Mental, salvo que el mundo diga otra cosa. En el horror gótico cubre
      también la Espiritual, porque el cariño es lo que contiene a la Bestia. Nada de esto tiene que
      ver con la Disciplina de Ritual del mismo nombre; si os lía, llamadlos lazos.
    en: >-
      The shield covers the Mental bar, unless the world says otherwise. In gothic horror it covers
      the Spiritual bar too, since affection is what keeps the Beast in check. None of this concerns
      the Ritual Discipline of the same name; if that confuses you, call them ties.
example:
  es: >-
    La cosa del pantano es de nivel 3 y Dani no puede ni rozarla, hasta que agarra a su abuelo:
    ahora sí tira. Más tarde desvía hacia él un golpe Mental; le grita algo imperdonable, y el
    abuelo deja de hablarle.
  en: >-
    The thing from the marsh is level 3 and Dani cannot so much as graze it, until it grabs his
    grandfather: now he gets to roll. Later he shifts a Mental blow on to the old man; he shouts
    something unforgivable, and his grandfather stops speaking to him.
attention: some
upkeep:
  es: El DJ debe dar papel a varios secundarios por jugador.
  en: The GM must find parts for several supporting characters per player.
avoid:
  es: >-
    La aventura os aleja de los vuestros: ausentes, no sirven de Llave.
  en: >-
    The adventure takes you away from your people: absent, they are no use as a Key.
