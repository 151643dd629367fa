#pragma once

class Round {
public:
    explicit Round(int top);
    bool over() const { return won_ || used_ == 7; }
    void step();
    void summary() const;
private:
    int secret_;
    int used_ = 0;
    bool won_ = false;
};
