"""How a written game is shown and told."""

from referee.core.display import Display, Narration
from referee.games.other.display.tiles import faces
from referee.games.written.display import narration, prompts, scene, terminal

NARRATION = Narration(narration.tell, narration.explain)
DISPLAY = Display(
    scene=scene.scene,
    faces=lambda facts: faces(facts.deck),
    summary=terminal.summary,
    scoreboard=terminal.scoreboard,
    card_lists=terminal.card_lists,
    question=prompts.question,
    featured=narration.featured,
    look=terminal.look,
)
