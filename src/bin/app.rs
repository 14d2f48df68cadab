fn main() {
    minesweeper::start();
}
