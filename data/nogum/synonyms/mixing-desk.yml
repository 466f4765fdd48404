sections:
  "8":
    es: consejos para el máster, cómo dirigir, guía del director, masterear, arbitrar, jugadores sin
      leer reglas
    en: GM advice, how to run games, DM tips, game master guide, refereeing, players skip the rules
  "8.1":
    es: qué tarjeta uso, elegir tarjeta, elijo el tono, escoger el tono, mejor tarjeta, tarjeta para
      mi campaña, tarjeta para mi género
    en: which card to use, choose a card, pick a tone, best card, card for my campaign, card for my
      genre
  "8.2":
    es: tarjeta estándar, tarjeta para principiantes, tarjeta recomendada, configuración básica,
      primera partida, no sé cuál elegir, vida por defecto
    en: standard card, beginner card, recommended card, basic set-up, first game, cannot decide,
      default health
  "8.3":
    es: cuándo cambiar de tarjeta, cambiar a mitad de sesión, tarjeta por escena, cada cuánto
      cambiar, variar el tono
    en: when to switch cards, change mid-session, card per scene, how often to change, vary the tone
  mixing-desk#mixed-cards:
    es: tarjetas distintas, tarjeta individual, cada jugador su tarjeta, tirada enfrentada,
      enfrentar dos tarjetas, personaje gafe, personaje con suerte
    en: different cards, personal card, card per player, opposed roll, card versus card, jinxed
      character, lucky character
  mixing-desk#announcing:
    es: narrar el cambio, avisar a los jugadores, describir el peligro, transición de tono,
      ambientar con música, crear atmósfera
    en: narrate the shift, warn the players, telegraph danger, tone transition, mood music, build
      atmosphere, foreshadow
  "8.4":
    es: la partida no funciona, tono equivocado, la tarjeta no encaja, sesión que se tuerce
    en: game is not working, wrong tone, card does not fit, session falling flat
  mixing-desk#laughter:
    es: no da miedo, asustar a los jugadores, se lo toman a broma, falta tensión, demasiado fácil
    en: not scary, scare the players, players joking around, no tension, too easy
  mixing-desk#boredom:
    es: combate lento, combate demasiado largo, acelerar el combate, pelea eterna, acortar peleas,
      esponja de daño
    en: slow combat, fight too long, speed up combat, fight drags, shorten fights, slog, bullet
      sponge
  mixing-desk#tiredness:
    es: jugadores agotados, sin ganas, jugadores distraídos, animar la sesión, poca energía
    en: exhausted players, low energy, distracted players, liven up the session, players switched
      off
