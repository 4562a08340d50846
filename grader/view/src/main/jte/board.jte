@import org.tilejudge.api.Board
@import org.tilejudge.formats.Layout
@param String id = null
@param Board board
<%-- A cell is 100 units a side, as player.js takes it to be. --%>
<svg id="${id}" class="board" role="img" aria-label="${Layout.compact(board)}" data-columns="${board.columns()}"
     viewBox="-6 -6 ${board.columns() * 100 + 12} ${board.rows() * 100 + 12}">
  <rect class="tray" x="-6" y="-6" width="${board.columns() * 100 + 12}" height="${board.rows() * 100 + 12}" rx="16"/>
  !{int[] tiles = board.tiles();}
  @for(int cell = 0; cell < tiles.length; cell++)
    @if(tiles[cell] != 0)
      <g class="tile" data-tile="${tiles[cell]}" data-cell="${cell}" transform="translate(${cell % board.columns() * 100} ${cell / board.columns() * 100})"><rect x="4" y="4" width="92" height="92" rx="10"/><text x="50" y="67">${tiles[cell]}</text></g>
    @endif
  @endfor
</svg>
