@import org.tilejudge.formats.Layout
@import org.tilejudge.message.Language
@param Language lang
@param TreeDrawing tree
@param SolutionPage page
!{var cards = tree.cards();}
<p id="extent">${lang.translate(tree.extent())}</p>
<ul class="key note">
  <li><b>#</b> ${lang.say("order of expansion")}</li>
  <li><b>d</b> ${lang.say("depth")}</li>
  <li><b>f</b> ${lang.say("what the search orders or bounds by")}</li>
  @if(page.solution().moves() != null)
    <li><span class="swatch path"></span> ${lang.say("on the solution")}</li>
  @endif
  @if(cards.stream().anyMatch(card -> card.node().pruned()))
    <li><span class="swatch pruned"></span> ${lang.say("pruned")}</li>
  @endif
</ul>
@if(tree.needsMap())
  <svg id="map" aria-hidden="true">
    <rect id="window" width="0" height="0"/>
    @for(var card : tree.children())
      !{var parent = tree.parent(card);}
      <line class="edge${card.marks()}" x1="${tree.mapX(parent)}" y1="${tree.mapY(parent)}"
            x2="${tree.mapX(card)}" y2="${tree.mapY(card)}"/>
    @endfor
    @for(var card : cards)
      <circle class="dot${card.marks()}" cx="${tree.mapX(card)}" cy="${tree.mapY(card)}" r="2"/>
    @endfor
  </svg>
  <p class="note">${lang.say("Above is the whole drawing. Pick a place in it, or scroll below, to see the boards there.")}</p>
@endif
<div id="tree" class="scroll${tree.isNarrow() ? " narrow" : ""}${tree.needsMap() ? " mapped" : ""}" tabindex="0"
     role="region" aria-label="${lang.say("Search tree")}">
  <svg width="${tree.width()}" height="${tree.height()}" viewBox="0 0 ${tree.width()} ${tree.height()}" role="img"
       aria-label="${lang.say("The nodes as a tree. The table that follows has the same.")}">
    @for(var card : tree.children())
      <path class="edge${card.marks()}" d="${tree.edge(card)}"/>
    @endfor
    @for(var card : cards)
      !{var board = new SmallBoard(card.node().board());}
      <g class="node${card.marks()}" transform="translate(${card.x()} ${card.y()})">
        <rect x="${-tree.cardWidth() / 2}" width="${tree.cardWidth()}" height="${tree.cardHeight()}" rx="6"/>
        <text class="heading" y="13">${card.heading().replace("pruned", lang.say("pruned"))}</text>
        <g transform="translate(0 ${TreeDrawing.LINE})">
          <path d="${board.squares()}"/>
          <text class="digits" x="${board.digitXs()}" y="${board.digitYs()}">${board.digits()}</text>
        </g>
        <text y="${tree.cardHeight() - 5}">${card.footing()}</text>
      </g>
    @endfor
  </svg>
</div>
<details>
  <summary>${lang.say("The same nodes as a table")}</summary>
  <div class="scroll tall" tabindex="0" role="region" aria-label="${lang.say("Nodes")}">
    <table>
      <thead>
        <tr>
          <th scope="col">${lang.say("Node")}</th><th scope="col">${lang.say("Board")}</th><th scope="col">${lang.say("Parent")}</th><th scope="col">${lang.say("Depth")}</th>
          <th scope="col">f</th><th scope="col">${lang.say("Expansion")}</th><th scope="col">${lang.say("On the solution")}</th>
        </tr>
      </thead>
      <tbody>
        @for(int index = 0; index < cards.size(); index++)
          !{var node = cards.get(index).node();}
          <tr>
            <th scope="row">${index + 1}</th><td>${Layout.compact(node.board())}</td>
            <td>${node.parent() == null ? lang.say("none") : String.valueOf(node.parent() + 1)}</td>
            <td>${node.depth()}</td><td>${node.f()}</td><td>${cards.get(index).heading().replace("pruned", lang.say("pruned"))}</td>
            <td>${node.onPath() ? lang.say("yes") : ""}</td>
          </tr>
        @endfor
      </tbody>
    </table>
  </div>
</details>
