sections:
  "2.1":
    es: bono máximo, bono mínimo, habilidad máxima, tope de habilidad, bonificador de competencia,
      rangos de habilidad, qué significa +2, existe el +3, escala de bonos
    en: maximum bonus, minimum bonus, max skill, skill cap, proficiency bonus, skill ranks, what +2
      means, is there a +3, skill ratings
  "2.2":
    es: atributos, características, stats, comprar habilidades, coste de habilidades, subir una
      habilidad, mejorar habilidades, aprender una habilidad, cuánto cuesta una Disciplina, gastar
      puntos, prerrequisitos, Dominio o Disciplina
    en: attributes, ability scores, stats, buy skills, skill costs, raise a skill, improve a skill,
      learn a skill, Discipline cost, spend points, prerequisites, Domain or Discipline
  anchor#null-and-clumsy:
    es: sin la habilidad, no tengo la habilidad, tirar sin entrenamiento, habilidad no entrenada,
      sin puntos, habilidad por defecto, no sé hacerlo, penalizador por inexperiencia, Ámbito vacío
    en: without the skill, lack the skill, untrained roll, unskilled penalty, no points spent, skill
      default, defaulting, dump stat, not proficient, empty Sphere
  anchor#which-step-you-roll:
    es: qué bono uso, qué habilidad tiro, atributo más habilidad, sumar Dominio y Disciplina, sumar
      Disciplina y Firma, habilidad parecida, habilidad relacionada, varias habilidades aplicables,
      sustituir una habilidad
    en: which bonus applies, which skill to roll, attribute plus skill, add Domain and Discipline,
      add Discipline and Signature, related skill, overlapping skills, substitute a skill, skills
      stack
  "2.3":
    es: lista de habilidades, qué habilidades hay, todas las Disciplinas, cuarenta Disciplinas, diez
      Dominios, cinco Ámbitos, inventar una habilidad, falta una habilidad, mundo sin magia,
      profesiones
    en: skill list, what skills exist, all Disciplines, forty Disciplines, ten Domains, five
      Spheres, invent a skill, missing skill, no-magic setting, professions
  "2.4":
    es: especializarse, especialidades, ser experto, conseguir +4, llego a +4, coste de una Firma,
      comprar una Firma, habilidad personalizada, amplitud de una Firma
    en: specialise, specialities, become an expert, get to +4, Signature cost, buy a Signature,
      custom skill, how broad a Signature
  anchor#the-accordion:
    es: tres Firmas, varias Firmas, juntar Firmas, dominar una Disciplina, ya tengo +4, +4 en todo,
      habilidad al máximo
    en: three Signatures, multiple Signatures, combine Signatures, master a Discipline, already at
      +4, +4 in everything, maxed-out skill
  "2.5":
    es: apilar bonos, sumar bonificadores, acumular modificadores, stackear, varios bonos, bono de
      equipo
    en: stacking, add up modifiers, combine bonuses, cumulative bonuses, multiple bonuses, gear
      bonus
  anchor#difficulty:
    es: clase de dificultad, CD, poner la dificultad, tarea difícil, tarea fácil, niveles de
      dificultad, casi imposible, tabla de dificultades, penalizador de circunstancia, complicar una
      tirada
    en: difficulty class, DC, set the difficulty, hard task, easy task, difficulty levels, nearly
      impossible, difficulty table, circumstance penalty, make a roll harder
  anchor#the-limits-of-the-total:
    es: pasar de +4, más de +4, menos de −2, bono sobrante, exceso de bono, tope de bonos,
      penalizador máximo, demasiados penalizadores, bonos del mismo tipo, tengo +6, me paso del
      máximo
    en: over +4, more than +4, below −2, excess bonus, leftover bonus, bonus cap, maximum penalty,
      too many penalties, same-type bonuses, bonus overflow, total of +6
  anchor#what-a-bonus-is-worth:
    es: probabilidad de éxito, porcentaje de acierto, cuánto aporta un +1, posibilidades según bono
    en: chance of success, success rate, value of a +1, odds by bonus, percentage
  anchor#modifiers:
    es: bono temporal, buff, debuff, duración de un efecto, modificador permanente, penalizador
      temporal, cuándo caduca
    en: temporary bonus, buff, debuff, effect duration, permanent modifier, temporary penalty, wears
      off
  "2.6":
    es: herramienta con +4, bono desperdiciado, herramienta de maestro
    en: tool at +4, wasted bonus, master with a tool
  anchor#opposed-rolls:
    es: tirada opuesta, competir, pulso, carrera, empate fuera de combate
    en: contested roll, contest, arm wrestling, race, tie outside combat
  anchor#helping:
    es: ayudar a un compañero, asistir, cooperar, trabajo en equipo
    en: help an ally, assist, aid another, teamwork
