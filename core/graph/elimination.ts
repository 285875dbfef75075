// Chooses the order in which an assembly's bodies are eliminated: those with the fewest neighbours
// first (the minimum degree rule). A tree then gains no couplings, and a few loops gain few.
import { List, Table } from "../memory/list";
import { localList, localRecord, localTable } from "../memory/locals";

/** A body, by its place among the assembly's members so far. */
@unmanaged
class Vertex {
  /** The index of its newest edge, or −1. */
  firstEdge: i32;
  /** All its edges, and those to bodies that are not eliminated yet. */
  edgeCount: i32;
  degree: i32;
  /** Its place in the order, or −1. */
  place: i32;
}

@unmanaged
class Edge {
  to: i32;
  next: i32;
}

/** Which bodies are coupled. Eliminating one couples all its neighbours with each other. */
@unmanaged
export class Pattern {
  vertices: Table<Vertex>;
  edges: Table<Edge>;
  /** Vertices, as far as they have been eliminated. */
  order: List<i32>;

  addVertex(): void {
    const vertex = this.vertices.add();
    vertex.firstEdge = -1;
    vertex.edgeCount = 0;
    vertex.degree = 0;
    vertex.place = -1;
  }

  couple(a: i32, b: i32): void {
    const fewerAtA = this.vertices.at(a).edgeCount < this.vertices.at(b).edgeCount;
    for (
      let at = this.vertices.at(fewerAtA ? a : b).firstEdge;
      at >= 0;
      at = this.edges.at(at).next
    ) {
      if (this.edges.at(at).to == (fewerAtA ? b : a)) return;
    }
    this.addEdge(a, b);
    this.addEdge(b, a);
  }

  /** Lists the neighbours that are eliminated after a vertex. */
  listLater(index: i32, later: List<i32>): void {
    const vertex = this.vertices.at(index);
    later.clear();
    for (let at = vertex.firstEdge; at >= 0; at = this.edges.at(at).next) {
      const to = this.edges.at(at).to;
      if ((this.placeOf(to) as u32) > (vertex.place as u32)) later.push(to);
    }
  }

  @inline placeOf(index: i32): i32 {
    return this.vertices.at(index).place;
  }

  private addEdge(from: i32, to: i32): void {
    const vertex = this.vertices.at(from);
    const edge = this.edges.add();
    edge.to = to;
    edge.next = vertex.firstEdge;
    vertex.firstEdge = this.edges.length - 1;
    vertex.edgeCount++;
    vertex.degree++;
  }
}

/** @inline */
export function localPattern(): Pattern {
  const pattern = localRecord<Pattern>();
  pattern.vertices = localTable<Vertex>();
  pattern.edges = localTable<Edge>();
  pattern.order = localList<i32>();
  return pattern;
}

/** Fills in the order. Returns false if factorising would take more products of blocks than `budget`. */
export function chooseOrder(pattern: Pattern, budget: i32): bool {
  const vertices = pattern.vertices;
  const due = localList<i32>();
  const neighbours = localList<i32>();
  let work = 0;
  for (let degree = 1; pattern.order.length < vertices.length; degree++) {
    for (let index = vertices.length - 1; index >= 0; index--) due.push(index);
    while (due.length > 0) {
      const index = due.pop();
      const vertex = vertices.at(index);
      if (vertex.place >= 0 || vertex.degree > degree) continue;
      work += (vertex.degree * (vertex.degree + 1)) / 2;
      if (work > budget) return false;
      eliminate(pattern, index, neighbours);
      for (let each = 0; each < neighbours.length; each++) {
        if (vertices.at(neighbours.at(each)).degree < degree || degree == 1)
          due.push(neighbours.at(each));
      }
    }
  }
  return true;
}

function eliminate(pattern: Pattern, index: i32, neighbours: List<i32>): void {
  pattern.vertices.at(index).place = pattern.order.length;
  pattern.order.push(index);
  pattern.listLater(index, neighbours);
  for (let one = 0; one < neighbours.length; one++) {
    pattern.vertices.at(neighbours.at(one)).degree--;
    for (let other = 0; other < one; other++)
      pattern.couple(neighbours.at(one), neighbours.at(other));
  }
}
