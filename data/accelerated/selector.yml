# The mission selector (1). The first question of each list breaks a tie.
questions:
  optimism:
    - ask: {es: "¿A quién prefiere el destino?", en: "Whose side is fate on?"}
      little: {es: A los monstruos, en: The monsters'}
      normal: {es: A nadie, en: Nobody's}
      lots: {es: A los protagonistas, en: The heroes'}
    - ask: {es: "¿Qué suele hundir un plan?", en: "What usually sinks a plan?"}
      little: {es: Un rival listo y despiadado, en: "A clever, merciless foe"}
      normal: {es: La mala suerte de siempre, en: Ordinary bad luck}
      lots: {es: "Casi nada, y siempre queda una escapatoria", en: "Next to nothing, and there is always a way out"}
    - ask: {es: "¿Qué final cabe esperar?", en: "What ending can you expect?"}
      little: {es: "Salir con vida, con suerte", en: "Getting out alive, at best"}
      normal: {es: El que os ganéis, en: The one that you earn}
      lots: {es: La victoria, en: Victory}
  chaos:
    - ask: {es: "¿Cómo se portan las leyes naturales?", en: "How do the laws of nature behave?"}
      little: {es: Sin una sola excepción, en: Without exception}
      normal: {es: Como en el cine, en: As they do in films}
      lots: {es: Como les da la gana, en: However they please}
    - ask: {es: "¿Basta con hacer bien las cosas?", en: "Is doing a job properly enough?"}
      little: {es: Siempre, en: Always}
      normal: {es: Por lo general, en: Usually}
      lots: {es: "Quizá, y algo costará", en: "Perhaps, and it will cost you"}
    - ask: {es: "¿Cada cuánto ocurre un disparate?", en: "How often does something ridiculous happen?"}
      little: {es: Jamás, en: Never}
      normal: {es: De vez en cuando, en: Now and then}
      lots: {es: A todas horas, en: All the time}
modes:                    # by optimism, then by chaos
  lots: {little: optimistic, normal: optimistic, lots: optimistic}
  normal: {little: neutral, normal: neutral, lots: chaos}
  little: {little: terror, normal: terror, lots: terror}
