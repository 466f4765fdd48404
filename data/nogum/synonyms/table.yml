sections:
  "0":
    es: antes de empezar, primera reunión, preparar la campaña, regla de oro, regla cero, saltarse
      una regla, ignorar las reglas
    en: before we start, first meeting, setting up a campaign, golden rule, rule zero, ignore a
      rule, rule of cool
  "0.1":
    es: tarjeta X, líneas y velos, herramientas de seguridad, temas delicados, me incomoda, jugador
      incómodo, consentimiento, vetar un tema, contenido sensible, gore, fobias, parar la escena
    en: X-card, lines and veils, safety tools, sensitive topics, uncomfortable player, consent, veto
      a topic, trigger warning, content warning, gore, boundaries, stop the scene
  "0.2":
    es: expectativas, acordar el tono, rango de tonos, ambiente de la campaña, qué partida queremos
    en: expectations, agree the tone, tone range, campaign mood, same page, campaign vibe
  "0.3":
    es: elegir campaña, quién elige la ambientación, proponer partida, decidir a qué jugamos, gustos
      del máster
    en: choose a campaign, who picks the setting, campaign pitch, decide what to play, GM
      preferences
  "0.4":
    es: hacer trampas, tramposo, munchkin, powergamer, abogado de las reglas, personaje roto, abusar
      del sistema, vetar una jugada, minmaxear, jugador problemático, chetado
    en: cheating, munchkin, power gamer, rules lawyer, broken build, abusing the system, veto a
      move, min-maxing, problem player, overpowered, OP
  "0.5":
    es: renegociar, revisar el acuerdo, cambiar lo pactado, pausar la partida, jugador desplazado
    en: renegotiate, revisit the agreement, check-in, pause the game, sidelined player, time out
  "0.6":
    es: cuándo tirar, cuándo no tirar, pedir una tirada, hace falta tirar, éxito automático, sin
      tirar dados, acción trivial, elegir 10, elegir 20, fallar hacia delante, tarea rutinaria, sin
      prisa
    en: when to roll, when not to roll, call for a roll, skip the roll, automatic success,
      auto-succeed, trivial action, take 10, take 20, fail forward, routine task, no time pressure
  "0.7":
    es: morir, muero, puedo morir, me matan, muerte de personaje, matar a un PJ, salvación contra
      muerte, muerte permanente, perder el personaje, TPK, sacrificarse, mortalidad, palmar
    en: dying, can I die, get killed, character death, kill a PC, death save, permadeath, lose my
      character, TPK, total party kill, heroic sacrifice, plot armour
  "0.8":
    es: lista de comprobación, qué decidir antes, configurar la campaña, parámetros de campaña, hoja
      de campaña, ajustes iniciales
    en: checklist, session zero checklist, what to decide first, campaign settings, campaign
      parameters, campaign sheet
  "0.9":
    es: reglas caseras, reglas de la casa, homebrew, inventar una regla, modificar las reglas, no
      hay regla, crear mecánicas
    en: house rules, homebrew, make up a rule, custom rule, hack the system, no rule for it, new
      mechanic
