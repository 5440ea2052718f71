/** Words that make a text negative, or may answer to a negative in its translation. They are looked for without a parse. */

export interface Negators {
  /** For a language that has no grammar to ask. */
  plain?: RegExp;
  /** Words that are negative in meaning, as `invalid` and `fail` are. */
  implied: RegExp;
  /** Words that are not, but that another language may need a negative for, as `only` and `too`. */
  loose?: RegExp;
}

const words = (list: string): RegExp =>
  new RegExp(`(?<!\\p{L})(?:${list.trim().replaceAll('*', '\\p{L}*').split(/\s+/).join('|')})(?!\\p{L})`, 'giu');

const NEGATORS: Partial<Record<string, Negators>> = {
  en: {
    implied:
      words(`un(?!der|i[tfoqvx]|icode)*(?:ed|ble|n|l|ly|y|e|t|ing|ss) non* dis(?:ab|al|l|ag|si)* mis[-a-z]{4,} *less
      i(?:nv[ai][ls]|ncor|ncom|ncon|nsu[f]|nac|nap|nad|nde[ft]|nef|nse[cn]|mpos|mpro[pb]|mm[uo]|lleg|rre)*
      fail* lack* den(?:y|ie)* refus* reject* forbid* prohibit* wrong* absent`),
    loose: words(`prevent* avoid* ignor* skip* omit* exclud* suppress* except* only too few little instead rather before
      until yet still stop* hate* free zero bad empty blank out gone beyond lest`),
  },
  ja: {
    implied: /[不非未否禁欠]|無(?![限料線])|失敗|誤|だめ|駄目/g,
    loose: /以外|除[いくき]|反対|嫌|いや[だで]|やめ|はじめて|初めて/g,
  },
  de: {
    plain: words('nicht nichts kein* nie niemals niemand* nirgend* weder ohne'),
    implied: words('un(?!d|ter|s)* *los *fehl* *verbot* *verweiger* falsch* kaum nur erst außer* deaktiv* miss* leer*'),
  },
  es: {
    plain: words('no nunca jamás nada nadie ning* ni sin tampoco'),
    implied: words('in* im* des* ile* fall* falt* err* prohib* solo sólo apenas salvo excepto vací*'),
  },
  fr: {
    plain: words('ne n pas non jamais rien aucun* ni sans'),
    implied: words('in* im* dé* illé* éch[eo]* manqu* erre* erro* mauvais* refus* seul* uniquement sauf vide*'),
  },
  it: {
    plain: words('non no mai niente nulla nessun* né senza'),
    implied: words('in(?=\\p{L})* im* dis* scon* fall* manc* err* vietat* sol[oa] tranne vuot*'),
  },
  nl: {
    plain: words('niet niets geen nooit niemand nergens noch zonder'),
    implied: words('on(?!der|s|ze)* *loos mis* *fout* verbod* alleen slechts behalve le[eg]*'),
  },
  pt: {
    plain: words('não nunca jamais nada ninguém nenhum* nem sem'),
    implied: words('in* im* des* ile* falh* falt* err* proib* só somente apenas exceto vazi*'),
  },
  ru: {
    plain: words('не нет ни никогда ничего ничто никто нигде никак* без нельзя'),
    implied: words('не* бе[зс]* ошиб* сбо* отсутств* запре* отказ* отключ* только кроме пуст*'),
  },
};

/** Nothing for a language whose negation is not known. */
export const negatorsOf = (code: string): Negators | undefined => NEGATORS[code];
