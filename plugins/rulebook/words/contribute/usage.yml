# Wrong calls. The English of each `click.*` must be Click's own text, without its `!r`.

click.usage: {es: "Uso:", en: "Usage:"}
click.options: {es: Opciones, en: Options}
click.commands: {es: Órdenes, en: Commands}
click.arguments: {es: Argumentos, en: Positional arguments}
click.required: {es: obligatoria, en: required}
click.default: {es: "por defecto: {default}", en: "default: {default}"}
click.dynamic: {es: "(variable)", en: "(dynamic)"}
click.variable: {es: "variable de entorno: {var}", en: "env var: {var}"}
click.deprecated: {es: en desuso, en: deprecated}
click.error: {es: "Error: {message}", en: "Error: {message}"}
click.try-help:
  es: Escribe '{command} {option}' para ver la ayuda.
  en: Try '{command} {option}' for help.
click.aborted: {es: Cancelado., en: Aborted!}
click.no-command: {es: "No existe la orden {name}.", en: "No such command {name}."}
click.no-option: {es: "No existe la opción {name}.", en: "No such option {name}."}
click.did-you-mean: {es: "¿Querías decir {possibility}?", en: "Did you mean {possibility}?"}
click.did-you-mean-one:
  es: "(¿Querías decir una de estas: {possibilities}?)"
  en: "(Did you mean one of: {possibilities}?)"
click.missing-command: {es: Falta la orden., en: Missing command.}
click.missing-argument: {es: Falta el argumento, en: Missing argument}
click.missing-option: {es: Falta la opción, en: Missing option}
click.missing-parameter: {es: Falta el parámetro, en: Missing parameter}
click.choose:
  es: "Elige entre:\n\t{choices}"
  en: "Choose from:\n\t{choices}"
click.extra-argument:
  es: Sobra un argumento ({args})
  en: Got unexpected extra argument ({args})
click.extra-arguments:
  es: Sobran argumentos ({args})
  en: Got unexpected extra arguments ({args})
click.takes-no-value:
  es: La opción {name} no lleva valor.
  en: Option {name} does not take a value.
click.needs-value:
  es: La opción {name} necesita un valor.
  en: Option {name} requires an argument.
click.needs-values:
  es: La opción {name} necesita {nargs} valores.
  en: Option {name} requires {nargs} arguments.
click.argument-values:
  es: El argumento {name} lleva {nargs} valores.
  en: Argument {name} takes {nargs} values.
click.invalid: {es: "Valor incorrecto: {message}", en: "Invalid value: {message}"}
click.invalid-for:
  es: "Valor incorrecto para {param_hint}: {message}"
  en: "Invalid value for {param_hint}: {message}"
click.not-the-choice: {es: "{value} no es {choice}.", en: "{value} is not {choice}."}
click.not-a-choice:
  es: "{value} no es ninguno de estos: {choices}."
  en: "{value} is not one of {choices}."
click.not-a-number:
  es: "{value} no es un {number_type}."
  en: "{value} is not a valid {number_type}."
click.integer: {es: número entero, en: integer}
click.integer-range: {es: número entero, en: integer range}
click.float: {es: número, en: float}
click.float-range: {es: número, en: float range}
click.out-of-range:
  es: "{value} está fuera del intervalo {range}."
  en: "{value} is not in the range {range}."
click.not-a-boolean:
  es: "{value} no es un sí ni un no. Valen: {states}"
  en: "{value} is not a valid boolean. Recognized values: {states}"
click.no-path: {es: "{filename} no existe.", en: "{name} {filename} does not exist."}
click.is-file:
  es: "{filename} es un archivo, y hace falta una carpeta."
  en: "{name} {filename} is a file."
click.is-folder:
  es: "{filename} es una carpeta, y hace falta un archivo."
  en: "{name} {filename} is a directory."
click.unreadable: {es: "No se puede leer {filename}.", en: "{name} {filename} is not readable."}
click.unwritable:
  es: No se puede escribir en {filename}.
  en: "{name} {filename} is not writable."
click.unopened:
  es: "No se ha podido abrir el archivo {filename}: {message}"
  en: "Could not open file {filename}: {message}"
click.invalid-input: {es: "Error: esa respuesta no vale", en: "Error: invalid input"}

usage.too-many-digits:
  es: un número tiene {most} cifras como mucho.
  en: a number has at most {most} digits.
