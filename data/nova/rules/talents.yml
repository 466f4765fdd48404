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
    es: Carreras, saltos, escalada y natación.
    en: Races, leaps, climbs and swims.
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
    es: Arreglar aparatos o construirlos a partir de un diseño, en cualquier rama técnica, de los motores a los ordenadores.
    en: Mending devices or building them from a design, in any technical field from engines to computers.
  first-aid:
    es: Atender a un herido o a un enfermo. Es la parte práctica de la salud.
    en: Tending the injured and the sick. This is the practical side of health.
  medicine:
    es: Saber qué mal tiene alguien, qué remedio pide y cómo le sentará algo al cuerpo.
    en: Knowing what ails someone, which cure it calls for, and what a thing will do to the body.
  society:
    es: Modales, negociación y saber cómo funciona la vida en común.
    en: Manners, negotiation and knowing how people live together.
  science:
    es: Dominar una disciplina y sacarle partido, por ejemplo para identificar un método o idear un diseño.
    en: Grasping a discipline and putting it to use, say to identify a method or to devise a design.
  determination:
    es: No rendirte, y plantar cara a lo que asalta la mente o viene de lo sobrenatural.
    en: Refusing to give up, and standing firm against mental or supernatural assault.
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
    es: Un oficio manual, por lo común ajeno a máquinas y tecnología. Debe casar con los estudios del personaje.
    en: A handicraft, as a rule neither mechanical nor technical. It should fit the character's schooling.
  control:
    es: Usar un poder o don propio, con el Atributo que le cuadre. Casi nadie tiene uno.
    en: Using a power or gift of your own, with whichever attribute suits it. Hardly anyone has one.
