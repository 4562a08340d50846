@import org.tilejudge.message.Language
@param Language lang
@param TreeDrawing tree
<%-- The attributes style it as a file of its own. In a page, the style sheet goes before them. --%>
<svg xmlns="http://www.w3.org/2000/svg" class="tree picture" width="${tree.width()}" height="${tree.height()}"
     viewBox="0 0 ${tree.width()} ${tree.height()}" role="img" aria-label="${lang.text("lab.tree.picture")}"
     font-family="${LabPages.FONTS}" font-size="11" text-anchor="middle" fill="#1c2430">
  <rect class="ground" width="${tree.width()}" height="${tree.height()}" fill="#fff"/>
  @for(var card : tree.children())
    !{var node = card.node();}
    <path class="edge${card.marks()}" d="${tree.edge(card)}" fill="none" stroke="${node.onPath() ? "#0b5cad" : "#7c8794"}"
          stroke-width="${node.onPath() ? 3 : 1}" stroke-dasharray="${node.pruned() ? "3 2" : "none"}"/>
  @endfor
  @for(var card : tree.cards())
    !{var node = card.node();}
    !{var board = new SmallBoard(node.board());}
    <g class="node${card.marks()}" transform="translate(${card.x()} ${card.y()})">
      <rect x="${-tree.cardWidth() / 2}" width="${tree.cardWidth()}" height="${tree.cardHeight()}" rx="6"
            fill="${node.onPath() ? "#dcebfb" : "#fff"}" stroke="${node.onPath() ? "#0b5cad" : node.pruned() ? "#c1121f" : "#7c8794"}"
            stroke-width="${node.onPath() ? 2.5 : 1.0}" stroke-dasharray="${node.pruned() ? "4 3" : "none"}"/>
      <text class="heading" y="13" font-weight="${node.pruned() ? "normal" : "bold"}">${card.heading(lang)}</text>
      <g transform="translate(0 ${TreeDrawing.LINE})" font-size="${board.fontSize()}">
        <path d="${board.squares()}" fill="${node.onPath() ? "#fff" : "#d5dae1"}"/>
        @for(var label : board.labels())<text x="${label.x()}" y="${label.y()}">${label.tile()}</text>@endfor
      </g>
      <text y="${tree.cardHeight() - 5}">${tree.footer(card)}</text>
    </g>
  @endfor
</svg>
