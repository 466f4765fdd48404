name: {es: Flashbacks, en: Flashbacks}
order: 2
summary:
  es: Los preparativos se juegan cuando hacen falta, no antes.
  en: You play the preparations when you need them, not beforehand.
rules:
  - es: >-
      Ante un obstáculo, cuenta qué hizo tu personaje días u horas antes para salvarlo. No gastas
      nada, pero te arriesgas: tira la habilidad que pedía aquel plan, con la tarjeta que esté en
      juego.
    en: >-
      Faced with an obstacle, tell what your character did hours or days ago to get past it. You
      spend nothing, but you take a risk: roll the skill that the plan called for, on the card in
      play.
  - es: >-
      Con un éxito, ocurrió tal cual, y por cada punto en que superes la TN añades un detalle que
      dejaste listo. Con un fallo, el plan se torció y acabas de enterarte. Con una pifia, aquello
      te deja en evidencia: el DJ elige del menú de la pifia (§6.2).
    en: >-
      On a success it happened as you say, and for each point by which you beat the TN you add one
      detail that you left ready. On a failure the plan went wrong, and you have only just found
      out. On a fumble it gives you away: the GM picks from the fumble menu (§6.2).
example:
  es: >-
    El portero pide la invitación. «El martes estuve en la imprenta», dice Olalla, y tira Engaño: 8
    contra TN 6. Tiene la invitación y dos detalles más: figura en la lista y su mesa está junto a
    la salida.
  en: >-
    The doorman asks for an invitation. “I called at the printer’s on Tuesday,” says Olalla, and
    rolls Deception: 8 against TN 6. She has the invitation and two details besides: her name is on
    the list, and her table is next to the exit.
attention: some
upkeep:
  es: Cada uno detiene la acción para abrir una escena y una tirada.
  en: Each one halts the action for a scene and a roll.
avoid:
  es: Sirven de goma de borrar para cualquier tropiezo, hasta que nadie sabe qué está pasando ahora.
  en: They become an eraser for every slip, until nobody knows what is happening now.
