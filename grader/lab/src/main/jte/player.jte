@import org.tilejudge.message.Language
@import org.tilejudge.view.Figures
@import org.tilejudge.view.page.PageParts
@param Language lang
@param SolutionPage page
!{String letters = page.letters();}
<section id="player" data-moves="${letters}" data-play="${lang.text("lab.player.play")}" data-pause="${lang.text("lab.player.pause")}"
         data-start="${lang.text("lab.player.at-start", letters.length())}" data-solved="${lang.text("lab.player.solved")}"
         data-move="${lang.text("lab.player.at-move", "%step", Figures.whole(letters.length()), "%blank", "%tile", "%slide")}"
         data-up="${lang.text("lab.move.up")}" data-down="${lang.text("lab.move.down")}" data-left="${lang.text("lab.move.left")}" data-right="${lang.text("lab.move.right")}">
  <h2>${lang.text("lab.player.title")}</h2>
  <div class="stage">
    <div class="boards${page.solution().puzzle().start().columns() > 4 ? " wide" : ""}">
      <figure>
        ${PageParts.board("board", page.solution().puzzle().start())}
        <figcaption>${lang.text("lab.player.board")}</figcaption>
      </figure>
      <figure>
        ${PageParts.board("goal", page.solution().puzzle().goal())}
        <figcaption>${lang.text("lab.player.goal")}</figcaption>
      </figure>
    </div>
    @if(letters.isEmpty())
      <p>${page.whyNoMoves().in(lang)}</p>
    @else
      <div class="controls">
        <p id="status" role="status">${lang.text("lab.player.needs-script")}</p>
        <input id="slider" type="range" min="0" max="${letters.length()}" value="0" aria-label="${lang.text("lab.player.slider")}"
               autocomplete="off">
        <div class="buttons">
          <button id="first" type="button">${lang.text("lab.player.first")}</button>
          <button id="back" type="button">${lang.text("lab.player.back")}</button>
          <button id="play" type="button">${lang.text("lab.player.play")}</button>
          <button id="next" type="button">${lang.text("lab.player.forward")}</button>
          <button id="last" type="button">${lang.text("lab.player.last")}</button>
        </div>
        <label>${lang.text("lab.player.speed")}
          <select id="speed">
            <option value="1">${lang.text("lab.player.moves-a-second", 1)}</option>
            <option value="2" selected>${lang.text("lab.player.moves-a-second", 2)}</option>
            <option value="8">${lang.text("lab.player.moves-a-second", 8)}</option>
            <option value="50">${lang.text("lab.player.moves-a-second", 50)}</option>
          </select>
        </label>
        <p class="note keys">
          <kbd>←</kbd> <kbd>→</kbd> ${lang.text("lab.player.arrows-step")} <kbd>${lang.text("lab.player.space")}</kbd> ${lang.text("lab.player.space-plays")} <kbd>Home</kbd> <kbd>End</kbd> ${lang.text("lab.player.ends-jump")}
        </p>
        <p class="note">${lang.text("lab.player.key")}</p>
        <div class="letters scroll" tabindex="0" role="region" aria-label="${lang.text("lab.player.all-moves")}"><code>${letters}</code></div>
      </div>
    @endif
  </div>
</section>
