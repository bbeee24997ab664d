"""The ways in which people ask about the game in progress, as regular expressions in the reader's language.

Each is matched against a whole question in small letters, with no accents and with a space for any punctuation.
"""

from referee.core.text import pgettext


def what_now() -> str:
    return pgettext(
        "a pattern of questions",
        "(so |and |ok )?(help( me)?|i m (stuck|lost)|(now what|what now|what( s| is| happens)? next)"
        "|what (can|do|should|shall|must|may|could) (i|we) (do|play)|what am i (meant|supposed) to do|what to do"
        "|what( are|s| s| is) (my|the) (options|moves?|choices)|(which|what) cards? can i play"
        "|whose (turn|move|go) is it|is it my (turn|move|go))( now| next| here| right now| first| this turn)?",
    )


def who_leads() -> str:
    return pgettext(
        "a pattern of questions",
        "((who( is| s|s)|am i|are we) (winning|losing|ahead|behind|leading|in the lead|in front)|how am i doing"
        "|how (much|many) \\w+ (do i have|have i)( left| got)?"
        "|(what( is| s|s| are) )?the scores?)( now| right now| so far| at the moment)?",
    )


def why_it_ended() -> str:
    return pgettext("a pattern of questions", "(why|how) (did|have|has) (\\w+ )+(lose|lost|win|won|end|ended)")


def how_to_win() -> str:
    return pgettext(
        "a pattern of questions",
        "(how (do|can|does) (i|we|you|one|someone) win|how to win|(what( is| s|s) )?(the |my |our )?(goal|aim|object"
        "|objective)|what( is| s|s) the point|what am i trying to do)( of)?( the game| this game| this)?",
    )


def why_not() -> str:
    return pgettext(
        "a pattern of questions",
        "(.+ )?why (can t i|cant i|cannot i|can i not|am i not allowed to|won t it let me|not)"
        "( (?P<move>.+?))?( now| yet)?",
    )


def any_card() -> str:
    return pgettext(
        "a pattern of questions",
        "|(play|use|choose|pick|tap|do)( (this|that|it|these|those|them|anything|a|any|my|some))?( cards?| ones?)?",
    )


def articles() -> str:
    return pgettext(
        "a pattern of questions",
        "the|a|an|my|this|that|with",
    )


def what_is() -> str:
    return pgettext(
        "a pattern of questions",
        "((what( is| s|s| are| does| do)|define|explain|meaning of) )?((the word|an?|the|my) )?(?P<word>.+?)"
        "( means?| for| do)?",
    )
