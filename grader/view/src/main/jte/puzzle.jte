@import gg.jte.Content
@import org.tilejudge.formats.Puzzle
@import org.tilejudge.judge.Mistake
@import org.tilejudge.message.Language
@param Language lang
@param Puzzle puzzle
@param Mistake.Stop stop = null
@param Content beside
<div class="puzzle">
  <figure>${PageParts.board(puzzle.start())}<figcaption>${lang.text("view.board.start")}</figcaption></figure>
  @if(stop != null && stop.played() > 0)
    <figure class="reached">${PageParts.board(stop.reached())}<figcaption>${lang.text("view.board.after", stop.played())}</figcaption></figure>
  @endif
  <figure>${PageParts.board(puzzle.goal())}<figcaption>${lang.text("view.board.goal")}</figcaption></figure>
  <div>${beside}</div>
</div>
