nemesis.roller-page: {es: Tirador de dados, en: Dice roller}
nemesis.roller-page.summary:
  es: Tira una reserva de NÉMESIS, coloca sus dados Expertos y de Triunfo, y mira las probabilidades exactas.
  en: Roll a NÉMESIS pool, set its Expert and Trump dice, and see the exact odds.
nemesis.roller-page.more:
  es: Los dados especiales se explican en §2, y los modificadores, en §3. Para varias acciones, pon la reserva menor (§6.1).
  en: §2 explains special dice, and §3 the modifiers. For several actions, enter the smallest pool (§6.1).

nemesis.roller.dice: {es: Dados normales, en: Normal dice}
nemesis.roller.experts: {es: Dados Expertos, en: Expert dice}
nemesis.roller.trumps: {es: Dados de Triunfo, en: Trump dice}
nemesis.roller.less: {es: "{name}: uno menos", en: "{name}: one fewer"}
nemesis.roller.more: {es: "{name}: uno más", en: "{name}: one more"}
nemesis.roller.difficulty: {es: Dificultad, en: Difficulty}
nemesis.roller.none: {es: Ninguna, en: None}
nemesis.roller.options: {es: Más modificadores, en: More modifiers}
nemesis.roller.width: {es: Anchura mínima, en: Least width}
nemesis.roller.simplicity: {es: Simplicidad, en: Simplicity}
nemesis.roller.penalty: {es: Penalizador, en: Penalty}
nemesis.roller.actions: {es: Acciones, en: Actions}
nemesis.roller.extra_time: {es: Tiempo de más, en: Extra time}
nemesis.roller.aim: {es: Prefiero, en: I prefer}
nemesis.roller.set-experts: {es: Coloca los Expertos antes de tirar, en: Set the Expert dice before you roll}
nemesis.roller.set-trumps: {es: Ahora coloca los de Triunfo, en: Now set the Trump dice}
nemesis.roller.spend: {es: Elige qué Expertos gasta el penalizador, en: Choose which Expert dice the penalty spends}
nemesis.roller.spent-all: {es: El penalizador gasta todos los Expertos, en: The penalty spends every Expert die}
nemesis.roller.spend-n: {es: "Gastar el Experto {number} ({height})", en: "Spend Expert {number} ({height})"}
nemesis.roller.at: {es: "en el {height}", en: "set to {height}"}
nemesis.roller.unset: {es: sin altura, en: not set}
nemesis.roller.expert-n: {es: "Experto {number}", en: "Expert {number}"}
nemesis.roller.trump-n: {es: "Triunfo {number}", en: "Trump {number}"}
nemesis.roller.roll-it: {es: Tirarlo, en: Roll it}
nemesis.roller.expert: {es: Experto, en: Expert}
nemesis.roller.trump: {es: Triunfo, en: Trump}
nemesis.roller.roll: {es: Tirar, en: Roll}
nemesis.roller.odds: {es: Probabilidades, en: Odds}
nemesis.roller.by-height: {es: Éxito según la dificultad, en: Success at each difficulty}
