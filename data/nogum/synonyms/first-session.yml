sections:
  play-tonight:
    es: inicio rápido, reglas básicas, primera partida, personajes pregenerados, nunca he jugado
    en: quick start, basic rules, first session, pregenerated characters, pregens, never played
  adventure:
    es: aventura, módulo de aventura, escenario, partida de una sesión
    en: adventure, scenario, one-shot, starter adventure
  worked-fight:
    es: ejemplo de combate, combate de muestra, pelea paso a paso
    en: combat example, sample fight, fight walkthrough
  running-a-fight:
    es: cuántos enemigos poner, equilibrar un encuentro, valor de desafío, dificultad de un combate
    en: how many enemies, balance an encounter, challenge rating, encounter difficulty
