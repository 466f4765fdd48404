meanings:
  F: {es: Inútil, en: Useless}
  E: {es: Inepto, en: Inept}
  D: {es: No entrenado, en: Untrained}
  C: {es: Aprendiz, en: Apprentice}
  B: {es: Adepto, en: Adept}
  A: {es: Profesional, en: Professional}
  S: {es: Experto, en: Expert}
  SS: {es: Maestro, en: Master}
specialised: [science, piloting, crafts]
covers:
  brawling:
    es: Puñetazos, patadas, presas y todo lo que se hace sin armas en una lucha.
    en: Punches, kicks, holds and anything else done unarmed in a fight.
  aim:
    es: Dar en el blanco a distancia, sea con un disparo o con algo arrojado.
    en: Hitting a mark from afar, with a shot or with something thrown.
  weapons:
    es: Espadas, porras, cuchillos y cuanto se empuña para golpear de cerca.
    en: Swords, clubs, knives and whatever else you wield at close quarters.
  athletics:
    es: Salvar distancias y obstáculos con tus propias fuerzas, por tierra, pared o agua.
    en: Covering ground under your own power, over gaps, up walls or through water.
  stealth:
    es: Pasar inadvertido, tanto al desplazarte como al hacer algo.
    en: Going unnoticed, whether you are on the move or up to something.
  reflexes:
    es: Responder a un imprevisto antes de que sea tarde.
    en: Answering the unexpected before it is too late.
  security:
    es: Vértelas con cerrojos, trampas y demás ingenios que protegen un sitio.
    en: Dealing with locks, traps and other devices that guard a place.
  engineering:
    es: La técnica, de los ordenadores a los motores. Con ella reparas, y también construyes si tienes el diseño.
    en: Technical work, from computers to engines. It lets you repair, and also build if you have the design.
  first-aid:
    es: Las curas que necesita un enfermo o un herido.
    en: The care that someone sick or injured needs.
  medicine:
    es: Prever cómo le sentará algo al cuerpo, o pasar de los síntomas al remedio.
    en: Foreseeing what a thing will do to the body, or getting from symptoms to a cure.
  society:
    es: Modales, negociación y saber cómo funciona la vida en común.
    en: Manners, negotiation and knowing how people live together.
  science:
    es: Idear diseños, identificar métodos y todo lo que pida saber de tu disciplina.
    en: Devising designs, identifying methods and whatever else calls for your discipline.
  determination:
    es: Lo que tiras cuando un poder sobrenatural, un asalto a tu mente o el desánimo quieren doblegarte.
    en: What you roll when a supernatural power, an assault on your mind or sheer despair would break you.
  endurance:
    es: Seguir en pie pese al cansancio, el dolor o la enfermedad.
    en: Staying on your feet through fatigue, pain or illness.
  perception:
    es: Descubrir lo escondido y rastrear.
    en: Spotting what is hidden, and tracking.
  piloting:
    es: Ponerte a los mandos de un vehículo.
    en: Taking the controls of a vehicle.
  crafts:
    es: Un oficio manual acorde con tus estudios, como la cestería. Las máquinas suelen ser cosa de Ingeniería.
    en: A handicraft in keeping with your schooling, such as basketry. Machines usually fall to Engineering.
  control:
    es: Solo para los pocos que tienen un poder propio, que se tira con el Atributo que le cuadre.
    en: Only for the few with a power of their own, which is rolled with whichever attribute suits it.
