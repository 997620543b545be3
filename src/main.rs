use knight_steps::{*,judge::{*,session::*}};
fn main(){ let a:Vec<String>=std::env::args().collect(); let l=a.last().unwrap().as_str();
 let f:Format=match l{"cses3217"=>formats::cses3217::answer,"knightjump"=>formats::knightjump::answer,_=>pasted::answer};
 submission::run(f,Options{engine:if l=="formula"{Engine::Formula}else{Engine::Auto},path:false,lenient:false});
}
