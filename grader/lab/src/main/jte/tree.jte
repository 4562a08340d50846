@import org.tilejudge.formats.Layout
@import org.tilejudge.message.Language
@param Language lang
@param TreeDrawing tree
!{var cards = tree.cards();}
<p id="extent">${tree.extent().in(lang)}</p>
@template.treeKey(lang, tree)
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
<figure>
<div id="tree" class="scroll${tree.isNarrow() ? " narrow" : ""}${tree.needsMap() ? " mapped" : ""}" tabindex="0"
     role="region" aria-label="${lang.text("lab.tree.label")}">
  @template.treePicture(lang, tree)
</div>
<figcaption>@template.save(lang, "search-tree.svg", lang.text("lab.tree.label"))</figcaption>
</figure>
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
            <td>${node.depth()}</td><td>${tree.showsF() ? String.valueOf(node.f()) : "–"}</td><td>${cards.get(index).heading(lang)}</td>
            <td>${node.onPath() ? lang.text("lab.tree.yes") : ""}</td>
          </tr>
        @endfor
      </tbody>
    </table>
  </div>
</details>
