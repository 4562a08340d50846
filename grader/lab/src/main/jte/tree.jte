@import org.tilejudge.formats.Layout
@import org.tilejudge.message.Language
@param Language lang
@param TreeDrawing tree
@param SolutionPage page
!{var cards = tree.cards();}
<p id="extent">${tree.extent().in(lang)}</p>
<ul class="key note">
  <li><b>#</b> ${lang.text("lab.tree.order")}</li>
  <li><b>d</b> ${lang.text("lab.tree.depth")}</li>
  <li><b>f</b> ${lang.text("lab.tree.f")}</li>
  @if(page.solution().moves() != null)
    <li><span class="swatch path"></span> ${lang.text("lab.tree.on-solution")}</li>
  @endif
  @if(cards.stream().anyMatch(card -> card.node().pruned()))
    <li><span class="swatch pruned"></span> ${lang.text("lab.column.pruned")}</li>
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
  <p class="note">${lang.text("lab.tree.map")}</p>
@endif
<div id="tree" class="scroll${tree.isNarrow() ? " narrow" : ""}${tree.needsMap() ? " mapped" : ""}" tabindex="0"
     role="region" aria-label="${lang.text("lab.tree.label")}">
  <svg width="${tree.width()}" height="${tree.height()}" viewBox="0 0 ${tree.width()} ${tree.height()}" role="img"
       aria-label="${lang.text("lab.tree.picture")}">
    @for(var card : tree.children())
      <path class="edge${card.marks()}" d="${tree.edge(card)}"/>
    @endfor
    @for(var card : cards)
      !{var board = new SmallBoard(card.node().board());}
      <g class="node${card.marks()}" transform="translate(${card.x()} ${card.y()})">
        <rect x="${-tree.cardWidth() / 2}" width="${tree.cardWidth()}" height="${tree.cardHeight()}" rx="6"/>
        <text class="heading" y="13">${card.heading(lang)}</text>
        <g transform="translate(0 ${TreeDrawing.LINE})">
          <path d="${board.squares()}"/>
          <text class="digits" x="${board.digitXs()}" y="${board.digitYs()}">${board.digits()}</text>
        </g>
        <text y="${tree.cardHeight() - 5}">${card.footer()}</text>
      </g>
    @endfor
  </svg>
</div>
<details>
  <summary>${lang.text("lab.tree.as-table")}</summary>
  <div class="scroll tall" tabindex="0" role="region" aria-label="${lang.text("lab.tree.nodes")}">
    <table>
      <thead>
        <tr>
          <th scope="col">${lang.text("lab.tree.node")}</th><th scope="col">${lang.text("lab.player.board")}</th><th scope="col">${lang.text("lab.tree.parent")}</th><th scope="col">${lang.text("lab.counts.depth")}</th>
          <th scope="col">f</th><th scope="col">${lang.text("lab.tree.expansion")}</th><th scope="col">${lang.text("lab.tree.column-on-solution")}</th>
        </tr>
      </thead>
      <tbody>
        @for(int index = 0; index < cards.size(); index++)
          !{var node = cards.get(index).node();}
          <tr>
            <th scope="row">${index + 1}</th><td>${Layout.compact(node.board())}</td>
            <td>${node.parent() == null ? lang.text("lab.tree.no-parent") : String.valueOf(node.parent() + 1)}</td>
            <td>${node.depth()}</td><td>${node.f()}</td><td>${cards.get(index).heading(lang)}</td>
            <td>${node.onPath() ? lang.text("lab.tree.yes") : ""}</td>
          </tr>
        @endfor
      </tbody>
    </table>
  </div>
</details>
