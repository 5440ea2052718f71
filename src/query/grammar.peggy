// Grew's requests (https://grew.fr/doc/request/), with `~` for links. What it gives is typed in request.ts.
{{
const whole = (source, flags = '') => new RegExp(`^(?:${new RegExp(source, 'u').source})$`, `u${flags}`);
}}
{
function regex(source, flags) {
  try {
    return whole(source, flags);
  } catch (fault) {
    error(fault.message);
  }
}
}

Request
  = _ @(@Item _)+
  / _ clauses:Clauses { return [{ keyword: 'pattern', clauses }]; }

Item
  = keyword:('pattern' / 'without' / 'with') _ '{' _ clauses:Clauses '}' { return { keyword, clauses }; }
  / 'global' _ '{' _ tests:(@Test Separator)* '}' {
      return { keyword: 'pattern', clauses: tests.map((test) => ({ kind: 'metadata', test })) };
    }

Clauses = (@Clause Separator)*

Separator
  = _ ';' _
  / _ &('}' / !.)
  / ([ \t] / Comment)* [\r\n] _

Clause
  = name:(@Name _ ':' _)? head:End _ tests:Arrow _ dependent:End { return { kind: 'edge', name: name ?? undefined, head, dependent, tests }; }
  / left:Name _ '~' _ right:End { return { kind: 'link', left, right }; }
  / left:Name _ '->>' _ right:Name { return { kind: 'dominance', left, right }; }
  / left:Name _ operator:('<<' / '>>' / '><' / '<>' / '<' / '>') _ right:Name { return { kind: 'order', left, operator, right }; }
  / word:Name _ options:Features|1.., _ '|' _| { return { kind: 'word', word, options }; }
  / left:Value _ operator:Comparison _ right:Value { return { kind: 'comparison', left, operator, right }; }
  / 'meta.' test:Test { return { kind: 'metadata', test }; }
  / left:Value _ operator:Comparison _ right:Number { return { kind: 'comparison', left, operator, right }; }
  / owner:Name '.' test:Test { return { kind: 'feature', owner, test }; }
  / '!' owner:Name '.' feature:Feature { return { kind: 'feature', owner, test: { feature, negated: true } }; }

End = Name / '*'

Arrow
  = '->' !'>' { return []; }
  / '-[' _ &(('!' _ Feature) / (Feature _ ('=' / '<>'))) @Tests _ ']->'
  / '-[' _ negated:'^'? _ values:Texts _ ']->' { return [{ feature: 'label', negated: negated !== null, values }]; }

Features = '[' _ @Tests _ ']'

Tests = Test|.., _ ',' _|

Test
  = '!' _ feature:Feature { return { feature, negated: true }; }
  / feature:Feature _ '=' _ '*' { return { feature }; }
  / feature:Feature _ operator:('=' / '<>') _ values:Texts { return { feature, negated: operator === '<>', values }; }
  / feature:Feature { return { feature }; }

Comparison = '<=' / '>=' / '<>' / '=' / '<' / '>'

// What matches are counted by.
Key = _ @(Value / left:Name _ '#' _ right:Name { return { kind: 'order', left, right }; }) _

Value
  = kind:('delta' / 'length') _ '(' _ left:Name _ ',' _ right:Name _ ')' { return { kind, left, right }; }
  / 'meta.' feature:Feature { return { kind: 'metadata', feature }; }
  / owner:Name '.' feature:Feature { return { kind: 'feature', owner, feature }; }

Texts = Text|1.., _ '|' _|

Text
  // Grew reads re"…" as OCaml does, where these three need a backslash to be operators.
  = 're' source:Quoted { return regex(source.replace(/\\(.)/gs, (escape, character) => ('(|)"'.includes(character) ? character : escape))); }
  / source:Slashed flags:$'i'? { return regex(source, flags); }
  / text:Quoted { return text.replace(/\\(["\\])/g, '$1'); }
  / Bare

Slashed "a regular expression" = '/' @$('\\' . / [^/\\])+ '/'
Quoted "a quoted text" = '"' @$('\\' . / [^"\\])* '"'
Bare "a value" = $(Letters ([-:@] Letters)*)
Number "a number" = @$('-'? [0-9]+) !(Letters / [-:@] / _ '|')
Feature "a feature" = Letters
Name "a name" = $(![0-9] Letters '$'?)
Letters = $[\p{L}\p{M}\p{N}_]u+

_ "a space" = ([ \t\r\n] / Comment)*
Comment = '%' [^\r\n]*
