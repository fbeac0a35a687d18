#over_expert = dense<[[0, 1]]> : tensor<1x2xi64>
module @eval attributes {mhlo.num_partitions = 2 : i32, mhlo.num_replicas = 1 : i32} {
  sdy.mesh @mesh = <["expert"=2]>
  func.func public @main(
    %arg0: tensor<68x12xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"expert"}, {}]>},
    %arg1: tensor<1x12x24xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"expert"}, {}]>},
    %arg2: tensor<1x12x2x4xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"expert"}, {}, {}]>},
    %arg3: tensor<1x2xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>},
    %arg4: tensor<1x12xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>},
    %arg5: tensor<1x12x10xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"expert"}, {}]>},
    %arg6: tensor<1x12x10xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"expert"}, {}]>},
    %arg7: tensor<1x12x24xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"expert"}, {}]>},
    %arg8: tensor<1x12x2x4xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"expert"}, {}, {}]>},
    %arg9: tensor<1x2xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>},
    %arg10: tensor<1x12xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>},
    %arg11: tensor<1x12x10xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"expert"}, {}]>},
    %arg12: tensor<1x12x10xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"expert"}, {}]>},
    %arg13: tensor<1x8x12xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"expert"}, {}]>},
    %arg14: tensor<1x8xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"expert"}]>},
    %arg15: tensor<1x8x12x20xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"expert"}, {}, {}]>},
    %arg16: tensor<1x8x10xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"expert"}, {}]>},
    %arg17: tensor<1x8x12x10xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"expert"}, {}, {}]>},
    %arg18: tensor<i32> {sdy.sharding = #sdy.sharding<@mesh, []>},
    %arg19: tensor<i32> {sdy.sharding = #sdy.sharding<@mesh, []>},
    %arg20: tensor<i32> {sdy.sharding = #sdy.sharding<@mesh, []>},
    %arg21: tensor<6x11xi32> {sdy.sharding = #sdy.sharding<@mesh, [{"expert"}, {}]>},
    %arg22: tensor<6x11xi32> {sdy.sharding = #sdy.sharding<@mesh, [{"expert"}, {}]>},
    %arg23: tensor<6x11xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"expert"}, {}]>},
    %arg24: tensor<6x11xi32> {sdy.sharding = #sdy.sharding<@mesh, [{"expert"}, {}]>},
    %arg25: tensor<6x11xi32> {sdy.sharding = #sdy.sharding<@mesh, [{"expert"}, {}]>},
    %arg26: tensor<6x11xi32> {sdy.sharding = #sdy.sharding<@mesh, [{"expert"}, {}]>}
  ) -> (
    tensor<f32> {sdy.sharding = #sdy.sharding<@mesh, []>},
    tensor<f32> {sdy.sharding = #sdy.sharding<@mesh, []>},
    tensor<f32> {sdy.sharding = #sdy.sharding<@mesh, []>},
    tensor<f32> {sdy.sharding = #sdy.sharding<@mesh, []>}
  ) {
    %out0, %out1, %out2, %out3 = sdy.manual_computation(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6, %arg7, %arg8, %arg9, %arg10, %arg11, %arg12, %arg13, %arg14, %arg15, %arg16, %arg17, %arg18, %arg19, %arg20, %arg21, %arg22, %arg23, %arg24, %arg25, %arg26)
        in_shardings=[<@mesh, [{"expert"}, {}]>, <@mesh, [{}, {"expert"}, {}]>, <@mesh, [{}, {"expert"}, {}, {}]>, <@mesh, [{}, {}]>, <@mesh, [{}, {}]>, <@mesh, [{}, {"expert"}, {}]>, <@mesh, [{}, {"expert"}, {}]>, <@mesh, [{}, {"expert"}, {}]>, <@mesh, [{}, {"expert"}, {}, {}]>, <@mesh, [{}, {}]>, <@mesh, [{}, {}]>, <@mesh, [{}, {"expert"}, {}]>, <@mesh, [{}, {"expert"}, {}]>, <@mesh, [{}, {"expert"}, {}]>, <@mesh, [{}, {"expert"}]>, <@mesh, [{}, {"expert"}, {}, {}]>, <@mesh, [{}, {"expert"}, {}]>, <@mesh, [{}, {"expert"}, {}, {}]>, <@mesh, []>, <@mesh, []>, <@mesh, []>, <@mesh, [{"expert"}, {}]>, <@mesh, [{"expert"}, {}]>, <@mesh, [{"expert"}, {}]>, <@mesh, [{"expert"}, {}]>, <@mesh, [{"expert"}, {}]>, <@mesh, [{"expert"}, {}]>]
        out_shardings=[<@mesh, []>, <@mesh, []>, <@mesh, []>, <@mesh, []>]
        manual_axes={"expert"} (%v0: tensor<34x12xf32>, %v1: tensor<1x6x24xf32>, %v2: tensor<1x6x2x4xf32>, %v3: tensor<1x2xf32>, %v4: tensor<1x12xf32>, %v5: tensor<1x6x10xf32>, %v6: tensor<1x6x10xf32>, %v7: tensor<1x6x24xf32>, %v8: tensor<1x6x2x4xf32>, %v9: tensor<1x2xf32>, %v10: tensor<1x12xf32>, %v11: tensor<1x6x10xf32>, %v12: tensor<1x6x10xf32>, %v13: tensor<1x4x12xf32>, %v14: tensor<1x4xf32>, %v15: tensor<1x4x12x20xf32>, %v16: tensor<1x4x10xf32>, %v17: tensor<1x4x12x10xf32>, %v18: tensor<i32>, %v19: tensor<i32>, %v20: tensor<i32>, %v21: tensor<3x11xi32>, %v22: tensor<3x11xi32>, %v23: tensor<3x11xf32>, %v24: tensor<3x11xi32>, %v25: tensor<3x11xi32>, %v26: tensor<3x11xi32>) {
      %v27 = "stablehlo.all_gather"(%v0) <{channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, replica_groups = #over_expert, all_gather_dim = 0 : i64, use_global_device_ids}> : (tensor<34x12xf32>) -> tensor<68x12xf32>
      %v28 = stablehlo.reshape %v27 : (tensor<68x12xf32>) -> tensor<1x68x12xf32>
      %v29 = stablehlo.slice %v28 [0:1, 0:67, 0:12] : (tensor<1x68x12xf32>) -> tensor<1x67x12xf32>
      %v30 = stablehlo.reshape %v29 : (tensor<1x67x12xf32>) -> tensor<67x12xf32>
      %v31 = stablehlo.constant dense<0> : tensor<i32>
      %v32 = stablehlo.constant dense<67> : tensor<i32>
      %v33 = stablehlo.broadcast_in_dim %v31, dims = [] : (tensor<i32>) -> tensor<3x11xi32>
      %v34 = stablehlo.compare GE, %v21, %v33 : (tensor<3x11xi32>, tensor<3x11xi32>) -> tensor<3x11xi1>
      %v35 = stablehlo.broadcast_in_dim %v32, dims = [] : (tensor<i32>) -> tensor<3x11xi32>
      %v36 = stablehlo.compare LT, %v21, %v35 : (tensor<3x11xi32>, tensor<3x11xi32>) -> tensor<3x11xi1>
      %v37 = stablehlo.and %v34, %v36 : tensor<3x11xi1>
      %v38 = stablehlo.broadcast_in_dim %v31, dims = [] : (tensor<i32>) -> tensor<3x11xi32>
      %v39 = stablehlo.subtract %v21, %v38 : tensor<3x11xi32>
      %v40 = "stablehlo.gather"(%v30, %v39) <{dimension_numbers = #stablehlo.gather<offset_dims = [2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 2>, slice_sizes = array<i64: 1, 12>}> : (tensor<67x12xf32>, tensor<3x11xi32>) -> tensor<3x11x12xf32>
      %v41 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v42 = stablehlo.broadcast_in_dim %v41, dims = [] : (tensor<f32>) -> tensor<3x11x12xf32>
      %v43 = stablehlo.broadcast_in_dim %v37, dims = [0, 1] : (tensor<3x11xi1>) -> tensor<3x11x12xi1>
      %v44 = stablehlo.select %v43, %v40, %v42 : (tensor<3x11x12xi1>, tensor<3x11x12xf32>, tensor<3x11x12xf32>) -> tensor<3x11x12xf32>
      %v45 = stablehlo.constant dense<1.20000000e1> : tensor<f32>
      %v46 = stablehlo.constant dense<9.99999997e-7> : tensor<f32>
      %v47 = stablehlo.constant dense<0> : tensor<i32>
      %v48 = stablehlo.constant dense<1> : tensor<i32>
      %v80, %v81 = stablehlo.while(%v49 = %v47, %v50 = %v44) : tensor<i32>, tensor<3x11x12xf32>
      cond {
        %v82 = stablehlo.compare LT, %v49, %v48 : (tensor<i32>, tensor<i32>) -> tensor<i1>
        stablehlo.return %v82 : tensor<i1>
      } do {
        %v51 = stablehlo.constant dense<0> : tensor<i32>
        %v52 = stablehlo.reshape %v1 : (tensor<1x6x24xf32>) -> tensor<6x24xf32>
        %v53 = stablehlo.reshape %v2 : (tensor<1x6x2x4xf32>) -> tensor<6x2x4xf32>
        %v54 = stablehlo.reshape %v3 : (tensor<1x2xf32>) -> tensor<2xf32>
        %v55 = stablehlo.reshape %v4 : (tensor<1x12xf32>) -> tensor<12xf32>
        %v56 = stablehlo.reshape %v5 : (tensor<1x6x10xf32>) -> tensor<6x10xf32>
        %v57 = stablehlo.reshape %v6 : (tensor<1x6x10xf32>) -> tensor<6x10xf32>
        %v58 = "stablehlo.all_gather"(%v52) <{channel_handle = #stablehlo.channel_handle<handle = 2, type = 1>, replica_groups = #over_expert, all_gather_dim = 0 : i64, use_global_device_ids}> : (tensor<6x24xf32>) -> tensor<12x24xf32>
        %v59 = stablehlo.custom_call @palmc_cpu_v1(%v50, %v58) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"matmul\":{\"lengths\":[3,11,24,12],\"batch\":[],\"rows\":[0,1],\"columns\":[2],\"depth\":[3],\"left\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,0,1]},\"right\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,1,24]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[264,24,1,0]},\"adds\":false}}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<3x11x12xf32>, tensor<12x24xf32>) -> (tensor<3x11x24xf32>)
        %v60 = stablehlo.slice %v59 [0:3, 0:11, 0:8] : (tensor<3x11x24xf32>) -> tensor<3x11x8xf32>
        %v61 = stablehlo.reshape %v60 : (tensor<3x11x8xf32>) -> tensor<3x11x2x4xf32>
        %v62 = stablehlo.slice %v59 [0:3, 0:11, 8:16] : (tensor<3x11x24xf32>) -> tensor<3x11x8xf32>
        %v63 = stablehlo.reshape %v62 : (tensor<3x11x8xf32>) -> tensor<3x11x2x4xf32>
        %v64 = stablehlo.slice %v59 [0:3, 0:11, 16:24] : (tensor<3x11x24xf32>) -> tensor<3x11x8xf32>
        %v65 = stablehlo.reshape %v64 : (tensor<3x11x8xf32>) -> tensor<3x11x2x4xf32>
        %v66, %v67 = stablehlo.custom_call @palmc_cpu_v1(%v59, %v24, %v25) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"attention\":{\"lengths\":[3,2,11,11,4],\"heads\":[0,1],\"queries\":[2],\"keys\":[3],\"over\":[4],\"features\":[4],\"scale\":0.5,\"causal\":true,\"window\":null,\"soft_cap\":null,\"query\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[264,4,24,0,1]},\"key\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":8,\"strides\":[264,4,0,24,1]},\"value\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":16,\"strides\":[264,4,0,24,1]},\"query_places\":{\"position\":{\"buffer\":3,\"dtype\":\"i32\",\"start\":0,\"strides\":[11,0,1,0,0]},\"document\":{\"buffer\":4,\"dtype\":\"i32\",\"start\":0,\"strides\":[11,0,1,0,0]}},\"key_places\":{\"position\":{\"buffer\":3,\"dtype\":\"i32\",\"start\":0,\"strides\":[11,0,0,1,0]},\"document\":{\"buffer\":4,\"dtype\":\"i32\",\"start\":0,\"strides\":[11,0,0,1,0]}},\"output\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[88,4,8,0,1]},\"log_sum\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[22,1,2,0,0]},\"gradients\":null}}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[1, 0]> : tensor<2xindex>, dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<3x11x24xf32>, tensor<3x11xi32>, tensor<3x11xi32>) -> (tensor<3x11x2x4xf32>, tensor<3x11x2xf32>)
        %v68 = "stablehlo.all_gather"(%v53) <{channel_handle = #stablehlo.channel_handle<handle = 3, type = 1>, replica_groups = #over_expert, all_gather_dim = 0 : i64, use_global_device_ids}> : (tensor<6x2x4xf32>) -> tensor<12x2x4xf32>
        %v69 = stablehlo.custom_call @palmc_cpu_v1(%v66, %v67, %v3) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[3,11,2,4],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[88,8,4,1]}},{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[22,2,1,0]}},{\"load\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,1,0]}},{\"map\":[\"sub\",[1,2]]},{\"map\":[\"sigmoid\",[3]]},{\"map\":[\"mul\",[0,4]]}],\"stores\":[{\"node\":5,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[88,8,4,1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[3, 2, 1, 0]> : tensor<4xindex>]} : (tensor<3x11x2x4xf32>, tensor<3x11x2xf32>, tensor<1x2xf32>) -> (tensor<3x11x2x4xf32>)
        %v70 = stablehlo.custom_call @palmc_cpu_v1(%v69, %v68) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"matmul\":{\"lengths\":[3,11,12,2,4],\"batch\":[],\"rows\":[0,1],\"columns\":[2],\"depth\":[3,4],\"left\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[88,8,0,4,1]},\"right\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,8,4,1]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1,0,0]},\"adds\":false}}"}, output_operand_aliases = [], operand_layouts = [dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[2, 1, 0]> : tensor<3xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<3x11x2x4xf32>, tensor<12x2x4xf32>) -> (tensor<3x11x12xf32>)
        %v71 = "stablehlo.all_gather"(%v56) <{channel_handle = #stablehlo.channel_handle<handle = 4, type = 1>, replica_groups = #over_expert, all_gather_dim = 0 : i64, use_global_device_ids}> : (tensor<6x10xf32>) -> tensor<12x10xf32>
        %v72 = stablehlo.custom_call @palmc_cpu_v1(%v50, %v70, %v4) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[3,11,12],\"row_axes\":1,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1]}},{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1]}},{\"map\":[\"add\",[0,1]]},{\"map\":[\"mul\",[2,2]]},{\"reduce\":[\"sum\",3]},{\"constant\":[1094713344,\"f32\"]},{\"map\":[\"div\",[4,5]]},{\"constant\":[897988541,\"f32\"]},{\"map\":[\"add\",[6,7]]},{\"map\":[\"rsqrt\",[8]]},{\"map\":[\"mul\",[2,9]]},{\"load\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,1]}},{\"map\":[\"mul\",[10,11]]}],\"stores\":[{\"node\":12,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<3x11x12xf32>, tensor<3x11x12xf32>, tensor<1x12xf32>) -> (tensor<3x11x12xf32>)
        %v73 = stablehlo.custom_call @palmc_cpu_v1(%v72, %v71) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"matmul\":{\"lengths\":[3,11,10,12],\"batch\":[],\"rows\":[0,1],\"columns\":[2],\"depth\":[3],\"left\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,0,1]},\"right\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,1,10]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[110,10,1,0]},\"adds\":false}}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<3x11x12xf32>, tensor<12x10xf32>) -> (tensor<3x11x10xf32>)
        %v74 = "stablehlo.all_gather"(%v57) <{channel_handle = #stablehlo.channel_handle<handle = 5, type = 1>, replica_groups = #over_expert, all_gather_dim = 0 : i64, use_global_device_ids}> : (tensor<6x10xf32>) -> tensor<12x10xf32>
        %v75 = stablehlo.custom_call @palmc_cpu_v1(%v73) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[3,11,10],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[110,10,1]}},{\"map\":[\"sigmoid\",[0]]},{\"map\":[\"mul\",[0,1]]}],\"stores\":[{\"node\":2,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[110,10,1]},\"sums\":false}]}]}"}, output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 0, operand_tuple_indices = []>], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<3x11x10xf32>) -> (tensor<3x11x10xf32>)
        %v76 = stablehlo.custom_call @palmc_cpu_v1(%v75, %v74) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"matmul\":{\"lengths\":[3,11,12,10],\"batch\":[],\"rows\":[0,1],\"columns\":[2],\"depth\":[3],\"left\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[110,10,0,1]},\"right\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,10,1]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1,0]},\"adds\":false}}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<3x11x10xf32>, tensor<12x10xf32>) -> (tensor<3x11x12xf32>)
        %v77 = stablehlo.custom_call @palmc_cpu_v1(%v70, %v50, %v76, %v72) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[3,11,12],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1]}},{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1]}},{\"map\":[\"add\",[0,1]]},{\"load\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1]}},{\"map\":[\"add\",[2,3]]}],\"stores\":[{\"node\":4,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1]},\"sums\":false}]}]}"}, output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 0, operand_tuple_indices = []>], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<3x11x12xf32>, tensor<3x11x12xf32>, tensor<3x11x12xf32>, tensor<3x11x12xf32>) -> (tensor<3x11x12xf32>)
        %v78 = stablehlo.constant dense<1> : tensor<i32>
        %v79 = stablehlo.add %v49, %v78 : tensor<i32>
        stablehlo.return %v79, %v77 : tensor<i32>, tensor<3x11x12xf32>
      }
      %v83 = stablehlo.constant dense<0> : tensor<i32>
      %v84 = stablehlo.broadcast_in_dim %v83, dims = [] : (tensor<i32>) -> tensor<3x11xi32>
      %v85 = stablehlo.compare GT, %v25, %v84 : (tensor<3x11xi32>, tensor<3x11xi32>) -> tensor<3x11xi1>
      %v86 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v87 = stablehlo.convert %v85 : (tensor<3x11xi1>) -> tensor<3x11xf32>
      %v88 = stablehlo.iota dim = 0 : tensor<3xi32>
      %v89 = stablehlo.constant dense<0> : tensor<i32>
      %v90 = stablehlo.constant dense<5> : tensor<i32>
      %v91 = stablehlo.partition_id : tensor<ui32>
      %v92 = stablehlo.convert %v91 : (tensor<ui32>) -> tensor<i32>
      %v93 = stablehlo.constant dense<1> : tensor<i32>
      %v94 = stablehlo.divide %v92, %v93 : tensor<i32>
      %v95 = stablehlo.constant dense<2> : tensor<i32>
      %v96 = stablehlo.remainder %v94, %v95 : tensor<i32>
      %v97 = stablehlo.constant dense<3> : tensor<i32>
      %v98 = stablehlo.multiply %v96, %v97 : tensor<i32>
      %v99 = stablehlo.add %v89, %v98 : tensor<i32>
      %v100 = stablehlo.constant dense<3> : tensor<i32>
      %v101 = stablehlo.add %v99, %v100 : tensor<i32>
      %v102 = stablehlo.minimum %v90, %v101 : tensor<i32>
      %v103 = stablehlo.broadcast_in_dim %v99, dims = [] : (tensor<i32>) -> tensor<3xi32>
      %v104 = stablehlo.add %v88, %v103 : tensor<3xi32>
      %v105 = stablehlo.broadcast_in_dim %v102, dims = [] : (tensor<i32>) -> tensor<3xi32>
      %v106 = stablehlo.compare LT, %v104, %v105 : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi1>
      %v107 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v108 = stablehlo.broadcast_in_dim %v107, dims = [] : (tensor<f32>) -> tensor<3x11xf32>
      %v109 = stablehlo.broadcast_in_dim %v106, dims = [0] : (tensor<3xi1>) -> tensor<3x11xi1>
      %v110 = stablehlo.select %v109, %v87, %v108 : (tensor<3x11xi1>, tensor<3x11xf32>, tensor<3x11xf32>) -> tensor<3x11xf32>
      %v111 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v112 = stablehlo.reduce(%v110 init: %v111) applies stablehlo.add across dimensions = [0, 1] : (tensor<3x11xf32>, tensor<f32>) -> tensor<f32>
      %v116 = "stablehlo.all_reduce"(%v112) <{channel_handle = #stablehlo.channel_handle<handle = 6, type = 1>, replica_groups = #over_expert, use_global_device_ids}> ({ ^bb0(%v113: tensor<f32>, %v114: tensor<f32>): %v115 = stablehlo.add %v113, %v114 : tensor<f32> stablehlo.return %v115 : tensor<f32> }) : (tensor<f32>) -> tensor<f32>
      %v117 = stablehlo.constant dense<7.00000000e0> : tensor<f32>
      %v118 = stablehlo.constant dense<1.00000001e-1> : tensor<f32>
      %v119 = stablehlo.constant dense<9.99999968e-21> : tensor<f32>
      %v120 = stablehlo.constant dense<-1> : tensor<i32>
      %v121 = stablehlo.constant dense<[0.00000000e0, 5.00000007e-2, 1.00000001e-1, 1.50000006e-1, 2.00000003e-1, 2.50000000e-1, 3.00000012e-1]> : tensor<7xf32>
      %v122 = stablehlo.iota dim = 0 : tensor<7xi32>
      %v123 = stablehlo.constant dense<0> : tensor<i32>
      %v124 = stablehlo.constant dense<7> : tensor<i32>
      %v125 = stablehlo.broadcast_in_dim %v123, dims = [] : (tensor<i32>) -> tensor<7xi32>
      %v126 = stablehlo.add %v122, %v125 : tensor<7xi32>
      %v127 = stablehlo.iota dim = 0 : tensor<33xi32>
      %v128 = stablehlo.constant dense<0> : tensor<i32>
      %v129 = stablehlo.constant dense<33> : tensor<i32>
      %v130 = stablehlo.broadcast_in_dim %v128, dims = [] : (tensor<i32>) -> tensor<33xi32>
      %v131 = stablehlo.add %v127, %v130 : tensor<33xi32>
      %v132 = stablehlo.reshape %v131 : (tensor<33xi32>) -> tensor<3x11xi32>
      %v133 = stablehlo.constant dense<7> : tensor<i32>
      %v134 = stablehlo.constant dense<4> : tensor<i32>
      %v135 = stablehlo.iota dim = 0 : tensor<99xi32>
      %v136 = stablehlo.constant dense<0> : tensor<i32>
      %v137 = stablehlo.constant dense<99> : tensor<i32>
      %v138 = stablehlo.broadcast_in_dim %v136, dims = [] : (tensor<i32>) -> tensor<99xi32>
      %v139 = stablehlo.add %v135, %v138 : tensor<99xi32>
      %v140 = stablehlo.constant dense<2> : tensor<i32>
      %v141 = stablehlo.broadcast_in_dim %v140, dims = [] : (tensor<i32>) -> tensor<99xi32>
      %v142 = stablehlo.remainder %v139, %v141 : tensor<99xi32>
      %v143 = stablehlo.iota dim = 0 : tensor<2xi32>
      %v144 = stablehlo.constant dense<0> : tensor<i32>
      %v145 = stablehlo.constant dense<2> : tensor<i32>
      %v146 = stablehlo.broadcast_in_dim %v144, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v147 = stablehlo.add %v143, %v146 : tensor<2xi32>
      %v148 = stablehlo.constant dense<62> : tensor<i32>
      %v149 = stablehlo.iota dim = 0 : tensor<124xi32>
      %v150 = stablehlo.constant dense<0> : tensor<i32>
      %v151 = stablehlo.constant dense<124> : tensor<i32>
      %v152 = stablehlo.broadcast_in_dim %v150, dims = [] : (tensor<i32>) -> tensor<124xi32>
      %v153 = stablehlo.add %v149, %v152 : tensor<124xi32>
      %v154 = stablehlo.broadcast_in_dim %v148, dims = [] : (tensor<i32>) -> tensor<124xi32>
      %v155 = stablehlo.divide %v153, %v154 : tensor<124xi32>
      %v156 = stablehlo.broadcast_in_dim %v148, dims = [] : (tensor<i32>) -> tensor<124xi32>
      %v157 = stablehlo.remainder %v153, %v156 : tensor<124xi32>
      %v158 = stablehlo.constant dense<1> : tensor<i32>
      %v159 = stablehlo.custom_call @palmc_cpu_v1(%v116) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[]}},{\"constant\":[1065353216,\"f32\"]},{\"map\":[\"max\",[0,1]]}],\"stores\":[{\"node\":2,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<> : tensor<0xindex>], result_layouts = [dense<> : tensor<0xindex>]} : (tensor<f32>) -> (tensor<f32>)
      %v160, %v161, %v162 = stablehlo.custom_call @palmc_cpu_v1(%v157) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[],\"row_axes\":0,\"nodes\":[{\"constant\":[0,\"i32\"]},{\"constant\":[62,\"i32\"]},{\"map\":[\"mul\",[0,1]]}],\"stores\":[{\"node\":2,\"view\":{\"buffer\":0,\"dtype\":\"i32\",\"start\":0,\"strides\":[]},\"sums\":false}]},{\"lengths\":[124],\"row_axes\":0,\"nodes\":[{\"constant\":[0,\"i32\"]},{\"constant\":[62,\"i32\"]},{\"map\":[\"mul\",[0,1]]},{\"load\":{\"buffer\":3,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]}},{\"map\":[\"add\",[2,3]]},{\"map\":[{\"compare\":\"ge\"},[4,0]]}],\"stores\":[{\"node\":4,\"view\":{\"buffer\":1,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]},\"sums\":false},{\"node\":5,\"view\":{\"buffer\":2,\"dtype\":\"bool\",\"start\":0,\"strides\":[1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[0]> : tensor<1xindex>], result_layouts = [dense<> : tensor<0xindex>, dense<[0]> : tensor<1xindex>, dense<[0]> : tensor<1xindex>]} : (tensor<124xi32>) -> (tensor<i32>, tensor<124xi32>, tensor<124xi1>)
      %v163 = stablehlo.constant dense<0> : tensor<i32>
      %v164 = stablehlo.constant dense<1> : tensor<i32>
      %v758 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v759 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v760 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v761 = stablehlo.broadcast_in_dim %v760, dims = [] : (tensor<f32>) -> tensor<4xf32>
      %v762 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v763 = stablehlo.broadcast_in_dim %v762, dims = [] : (tensor<f32>) -> tensor<4xf32>
      %v764, %v765, %v766, %v767, %v768, %v769 = stablehlo.while(%v165 = %v163, %v166 = %v81, %v750 = %v758, %v752 = %v759, %v754 = %v761, %v756 = %v763) : tensor<i32>, tensor<3x11x12xf32>, tensor<f32>, tensor<f32>, tensor<4xf32>, tensor<4xf32>
      cond {
        %v770 = stablehlo.compare LT, %v165, %v164 : (tensor<i32>, tensor<i32>) -> tensor<i1>
        stablehlo.return %v770 : tensor<i1>
      } do {
        %v167 = stablehlo.constant dense<0> : tensor<i32>
        %v168 = stablehlo.reshape %v7 : (tensor<1x6x24xf32>) -> tensor<6x24xf32>
        %v169 = stablehlo.reshape %v8 : (tensor<1x6x2x4xf32>) -> tensor<6x2x4xf32>
        %v170 = stablehlo.reshape %v9 : (tensor<1x2xf32>) -> tensor<2xf32>
        %v171 = stablehlo.reshape %v10 : (tensor<1x12xf32>) -> tensor<12xf32>
        %v172 = stablehlo.reshape %v11 : (tensor<1x6x10xf32>) -> tensor<6x10xf32>
        %v173 = stablehlo.reshape %v12 : (tensor<1x6x10xf32>) -> tensor<6x10xf32>
        %v174 = stablehlo.reshape %v13 : (tensor<1x4x12xf32>) -> tensor<4x12xf32>
        %v175 = stablehlo.reshape %v14 : (tensor<1x4xf32>) -> tensor<4xf32>
        %v176 = stablehlo.reshape %v15 : (tensor<1x4x12x20xf32>) -> tensor<4x12x20xf32>
        %v177 = stablehlo.reshape %v16 : (tensor<1x4x10xf32>) -> tensor<4x10xf32>
        %v178 = stablehlo.reshape %v17 : (tensor<1x4x12x10xf32>) -> tensor<4x12x10xf32>
        %v179 = "stablehlo.all_gather"(%v168) <{channel_handle = #stablehlo.channel_handle<handle = 7, type = 1>, replica_groups = #over_expert, all_gather_dim = 0 : i64, use_global_device_ids}> : (tensor<6x24xf32>) -> tensor<12x24xf32>
        %v180 = stablehlo.custom_call @palmc_cpu_v1(%v166, %v179) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"matmul\":{\"lengths\":[3,11,24,12],\"batch\":[],\"rows\":[0,1],\"columns\":[2],\"depth\":[3],\"left\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,0,1]},\"right\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,1,24]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[264,24,1,0]},\"adds\":false}}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<3x11x12xf32>, tensor<12x24xf32>) -> (tensor<3x11x24xf32>)
        %v181 = stablehlo.slice %v180 [0:3, 0:11, 0:8] : (tensor<3x11x24xf32>) -> tensor<3x11x8xf32>
        %v182 = stablehlo.reshape %v181 : (tensor<3x11x8xf32>) -> tensor<3x11x2x4xf32>
        %v183 = stablehlo.slice %v180 [0:3, 0:11, 8:16] : (tensor<3x11x24xf32>) -> tensor<3x11x8xf32>
        %v184 = stablehlo.reshape %v183 : (tensor<3x11x8xf32>) -> tensor<3x11x2x4xf32>
        %v185 = stablehlo.slice %v180 [0:3, 0:11, 16:24] : (tensor<3x11x24xf32>) -> tensor<3x11x8xf32>
        %v186 = stablehlo.reshape %v185 : (tensor<3x11x8xf32>) -> tensor<3x11x2x4xf32>
        %v187, %v188 = stablehlo.custom_call @palmc_cpu_v1(%v180, %v24, %v25) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"attention\":{\"lengths\":[3,2,11,11,4],\"heads\":[0,1],\"queries\":[2],\"keys\":[3],\"over\":[4],\"features\":[4],\"scale\":0.5,\"causal\":true,\"window\":null,\"soft_cap\":null,\"query\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[264,4,24,0,1]},\"key\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":8,\"strides\":[264,4,0,24,1]},\"value\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":16,\"strides\":[264,4,0,24,1]},\"query_places\":{\"position\":{\"buffer\":3,\"dtype\":\"i32\",\"start\":0,\"strides\":[11,0,1,0,0]},\"document\":{\"buffer\":4,\"dtype\":\"i32\",\"start\":0,\"strides\":[11,0,1,0,0]}},\"key_places\":{\"position\":{\"buffer\":3,\"dtype\":\"i32\",\"start\":0,\"strides\":[11,0,0,1,0]},\"document\":{\"buffer\":4,\"dtype\":\"i32\",\"start\":0,\"strides\":[11,0,0,1,0]}},\"output\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[88,4,8,0,1]},\"log_sum\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[22,1,2,0,0]},\"gradients\":null}}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[1, 0]> : tensor<2xindex>, dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<3x11x24xf32>, tensor<3x11xi32>, tensor<3x11xi32>) -> (tensor<3x11x2x4xf32>, tensor<3x11x2xf32>)
        %v189 = "stablehlo.all_gather"(%v169) <{channel_handle = #stablehlo.channel_handle<handle = 8, type = 1>, replica_groups = #over_expert, all_gather_dim = 0 : i64, use_global_device_ids}> : (tensor<6x2x4xf32>) -> tensor<12x2x4xf32>
        %v190 = stablehlo.custom_call @palmc_cpu_v1(%v187, %v188, %v9) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[3,11,2,4],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[88,8,4,1]}},{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[22,2,1,0]}},{\"load\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,1,0]}},{\"map\":[\"sub\",[1,2]]},{\"map\":[\"sigmoid\",[3]]},{\"map\":[\"mul\",[0,4]]}],\"stores\":[{\"node\":5,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[88,8,4,1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[3, 2, 1, 0]> : tensor<4xindex>]} : (tensor<3x11x2x4xf32>, tensor<3x11x2xf32>, tensor<1x2xf32>) -> (tensor<3x11x2x4xf32>)
        %v191 = stablehlo.custom_call @palmc_cpu_v1(%v190, %v189) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"matmul\":{\"lengths\":[3,11,12,2,4],\"batch\":[],\"rows\":[0,1],\"columns\":[2],\"depth\":[3,4],\"left\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[88,8,0,4,1]},\"right\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,8,4,1]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1,0,0]},\"adds\":false}}"}, output_operand_aliases = [], operand_layouts = [dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[2, 1, 0]> : tensor<3xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<3x11x2x4xf32>, tensor<12x2x4xf32>) -> (tensor<3x11x12xf32>)
        %v192 = "stablehlo.all_gather"(%v172) <{channel_handle = #stablehlo.channel_handle<handle = 9, type = 1>, replica_groups = #over_expert, all_gather_dim = 0 : i64, use_global_device_ids}> : (tensor<6x10xf32>) -> tensor<12x10xf32>
        %v193 = stablehlo.custom_call @palmc_cpu_v1(%v166, %v191, %v10) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[3,11,12],\"row_axes\":1,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1]}},{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1]}},{\"map\":[\"add\",[0,1]]},{\"map\":[\"mul\",[2,2]]},{\"reduce\":[\"sum\",3]},{\"constant\":[1094713344,\"f32\"]},{\"map\":[\"div\",[4,5]]},{\"constant\":[897988541,\"f32\"]},{\"map\":[\"add\",[6,7]]},{\"map\":[\"rsqrt\",[8]]},{\"map\":[\"mul\",[2,9]]},{\"load\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,1]}},{\"map\":[\"mul\",[10,11]]}],\"stores\":[{\"node\":12,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<3x11x12xf32>, tensor<3x11x12xf32>, tensor<1x12xf32>) -> (tensor<3x11x12xf32>)
        %v194 = stablehlo.custom_call @palmc_cpu_v1(%v193, %v192) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"matmul\":{\"lengths\":[3,11,10,12],\"batch\":[],\"rows\":[0,1],\"columns\":[2],\"depth\":[3],\"left\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,0,1]},\"right\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,1,10]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[110,10,1,0]},\"adds\":false}}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<3x11x12xf32>, tensor<12x10xf32>) -> (tensor<3x11x10xf32>)
        %v195 = "stablehlo.all_gather"(%v173) <{channel_handle = #stablehlo.channel_handle<handle = 10, type = 1>, replica_groups = #over_expert, all_gather_dim = 0 : i64, use_global_device_ids}> : (tensor<6x10xf32>) -> tensor<12x10xf32>
        %v196 = stablehlo.custom_call @palmc_cpu_v1(%v194) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[3,11,10],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[110,10,1]}},{\"map\":[\"sigmoid\",[0]]},{\"map\":[\"mul\",[0,1]]}],\"stores\":[{\"node\":2,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[110,10,1]},\"sums\":false}]}]}"}, output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 0, operand_tuple_indices = []>], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<3x11x10xf32>) -> (tensor<3x11x10xf32>)
        %v197 = stablehlo.custom_call @palmc_cpu_v1(%v196, %v195) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"matmul\":{\"lengths\":[3,11,12,10],\"batch\":[],\"rows\":[0,1],\"columns\":[2],\"depth\":[3],\"left\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[110,10,0,1]},\"right\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,10,1]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1,0]},\"adds\":false}}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<3x11x10xf32>, tensor<12x10xf32>) -> (tensor<3x11x12xf32>)
        %v198 = "stablehlo.all_gather"(%v174) <{channel_handle = #stablehlo.channel_handle<handle = 11, type = 1>, replica_groups = #over_expert, all_gather_dim = 0 : i64, use_global_device_ids}> : (tensor<4x12xf32>) -> tensor<8x12xf32>
        %v199 = stablehlo.reshape %v198 : (tensor<8x12xf32>) -> tensor<1x8x12xf32>
        %v200 = stablehlo.slice %v199 [0:1, 0:7, 0:12] : (tensor<1x8x12xf32>) -> tensor<1x7x12xf32>
        %v201 = stablehlo.reshape %v200 : (tensor<1x7x12xf32>) -> tensor<7x12xf32>
        %v202 = stablehlo.custom_call @palmc_cpu_v1(%v193, %v198) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"matmul\":{\"lengths\":[3,11,7,12],\"batch\":[],\"rows\":[0,1],\"columns\":[2],\"depth\":[3],\"left\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,0,1]},\"right\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,12,1]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[77,7,1,0]},\"adds\":false}}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<3x11x12xf32>, tensor<8x12xf32>) -> (tensor<3x11x7xf32>)
        %v203 = stablehlo.custom_call @palmc_cpu_v1(%v14) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[4],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[1]}}],\"stores\":[{\"node\":0,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[0]> : tensor<1xindex>]} : (tensor<1x4xf32>) -> (tensor<4xf32>)
        %v204 = "stablehlo.all_gather"(%v203) <{channel_handle = #stablehlo.channel_handle<handle = 12, type = 1>, replica_groups = #over_expert, all_gather_dim = 0 : i64, use_global_device_ids}> : (tensor<4xf32>) -> tensor<8xf32>
        %v205 = stablehlo.reshape %v204 : (tensor<8xf32>) -> tensor<1x8xf32>
        %v206 = stablehlo.slice %v205 [0:1, 0:7] : (tensor<1x8xf32>) -> tensor<1x7xf32>
        %v207 = stablehlo.reshape %v206 : (tensor<1x7xf32>) -> tensor<7xf32>
        %v208, %v209, %v210 = stablehlo.custom_call @palmc_cpu_v1(%v202, %v204, %v121, %v85) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[3,11,7],\"row_axes\":1,\"nodes\":[{\"load\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":0,\"strides\":[77,7,1]}},{\"reduce\":[\"max\",0]},{\"map\":[\"sub\",[0,1]]},{\"map\":[\"exp\",[2]]},{\"reduce\":[\"sum\",3]},{\"map\":[\"div\",[3,4]]},{\"load\":{\"buffer\":4,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,1]}},{\"map\":[\"add\",[5,6]]},{\"load\":{\"buffer\":5,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,1]}},{\"map\":[\"sub\",[7,8]]},{\"load\":{\"buffer\":6,\"dtype\":\"bool\",\"start\":0,\"strides\":[11,1,0]}},{\"constant\":[0,\"f32\"]},{\"map\":[\"select\",[10,5,11]]}],\"stores\":[{\"node\":5,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[77,7,1]},\"sums\":false},{\"node\":9,\"view\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[77,7,1]},\"sums\":false},{\"node\":12,\"view\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[77,7,1]},\"sums\":false}]}]}"}, output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [0], operand_index = 0, operand_tuple_indices = []>], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[0]> : tensor<1xindex>, dense<[0]> : tensor<1xindex>, dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<3x11x7xf32>, tensor<8xf32>, tensor<7xf32>, tensor<3x11xi1>) -> (tensor<3x11x7xf32>, tensor<3x11x7xf32>, tensor<3x11x7xf32>)
        %v211, %v212 = "chlo.top_k"(%v209) <{k = 3 : i64}> : (tensor<3x11x7xf32>) -> (tensor<3x11x3xf32>, tensor<3x11x3xi32>)
        %v213 = stablehlo.custom_call @palmc_cpu_v1(%v85, %v212, %v126) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[3,11,3,7],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"bool\",\"start\":0,\"strides\":[11,1,0,0]}},{\"load\":{\"buffer\":2,\"dtype\":\"i32\",\"start\":0,\"strides\":[33,3,1,0]}},{\"load\":{\"buffer\":3,\"dtype\":\"i32\",\"start\":0,\"strides\":[0,0,0,1]}},{\"map\":[{\"compare\":\"eq\"},[1,2]]},{\"map\":[{\"cast\":\"f32\"},[3]]},{\"constant\":[0,\"f32\"]},{\"map\":[\"select\",[0,4,5]]}],\"stores\":[{\"node\":6,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[33,3,1,99]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[1, 0]> : tensor<2xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[0]> : tensor<1xindex>], result_layouts = [dense<[3, 2, 1, 0]> : tensor<4xindex>]} : (tensor<3x11xi1>, tensor<3x11x3xi32>, tensor<7xi32>) -> (tensor<7x3x11x3xf32>)
        %v214 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v215 = stablehlo.reduce(%v213 init: %v214) applies stablehlo.add across dimensions = [3] : (tensor<7x3x11x3xf32>, tensor<f32>) -> tensor<7x3x11xf32>
        %v216 = stablehlo.custom_call @palmc_cpu_v1(%v85, %v215) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[3,11,7],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"bool\",\"start\":0,\"strides\":[11,1,0]}},{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[11,1,33]}},{\"constant\":[0,\"f32\"]},{\"map\":[\"select\",[0,1,2]]}],\"stores\":[{\"node\":3,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[11,1,33]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[1, 0]> : tensor<2xindex>, dense<[2, 1, 0]> : tensor<3xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<3x11xi1>, tensor<7x3x11xf32>) -> (tensor<7x3x11xf32>)
        %v217 = stablehlo.iota dim = 0 : tensor<3xi32>
        %v218 = stablehlo.constant dense<0> : tensor<i32>
        %v219 = stablehlo.constant dense<5> : tensor<i32>
        %v220 = stablehlo.partition_id : tensor<ui32>
        %v221 = stablehlo.convert %v220 : (tensor<ui32>) -> tensor<i32>
        %v222 = stablehlo.constant dense<1> : tensor<i32>
        %v223 = stablehlo.divide %v221, %v222 : tensor<i32>
        %v224 = stablehlo.constant dense<2> : tensor<i32>
        %v225 = stablehlo.remainder %v223, %v224 : tensor<i32>
        %v226 = stablehlo.constant dense<3> : tensor<i32>
        %v227 = stablehlo.multiply %v225, %v226 : tensor<i32>
        %v228 = stablehlo.add %v218, %v227 : tensor<i32>
        %v229 = stablehlo.constant dense<3> : tensor<i32>
        %v230 = stablehlo.add %v228, %v229 : tensor<i32>
        %v231 = stablehlo.minimum %v219, %v230 : tensor<i32>
        %v232 = stablehlo.broadcast_in_dim %v228, dims = [] : (tensor<i32>) -> tensor<3xi32>
        %v233 = stablehlo.add %v217, %v232 : tensor<3xi32>
        %v234 = stablehlo.broadcast_in_dim %v231, dims = [] : (tensor<i32>) -> tensor<3xi32>
        %v235 = stablehlo.compare LT, %v233, %v234 : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi1>
        %v236 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v237 = stablehlo.broadcast_in_dim %v236, dims = [] : (tensor<f32>) -> tensor<7x3x11xf32>
        %v238 = stablehlo.broadcast_in_dim %v235, dims = [1] : (tensor<3xi1>) -> tensor<7x3x11xi1>
        %v239 = stablehlo.select %v238, %v216, %v237 : (tensor<7x3x11xi1>, tensor<7x3x11xf32>, tensor<7x3x11xf32>) -> tensor<7x3x11xf32>
        %v240 = stablehlo.custom_call @palmc_cpu_v1(%v239) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[3,11,7],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[11,1,33]}}],\"stores\":[{\"node\":0,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,1]},\"sums\":true}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>], result_layouts = [dense<[0]> : tensor<1xindex>]} : (tensor<7x3x11xf32>) -> (tensor<7xf32>)
        %v241 = stablehlo.reshape %v240 : (tensor<7xf32>) -> tensor<1x7xf32>
        %v242 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v243 = stablehlo.pad %v241, %v242, low = [0, 0], high = [0, 1], interior = [0, 0] : (tensor<1x7xf32>, tensor<f32>) -> tensor<1x8xf32>
        %v244 = stablehlo.reshape %v243 : (tensor<1x8xf32>) -> tensor<8xf32>
        %v248 = "stablehlo.reduce_scatter"(%v244) <{channel_handle = #stablehlo.channel_handle<handle = 13, type = 1>, replica_groups = #over_expert, scatter_dimension = 0 : i64, use_global_device_ids}> ({ ^bb0(%v245: tensor<f32>, %v246: tensor<f32>): %v247 = stablehlo.add %v245, %v246 : tensor<f32> stablehlo.return %v247 : tensor<f32> }) : (tensor<8xf32>) -> tensor<4xf32>
        %v249 = stablehlo.iota dim = 0 : tensor<3xi32>
        %v250 = stablehlo.constant dense<0> : tensor<i32>
        %v251 = stablehlo.constant dense<5> : tensor<i32>
        %v252 = stablehlo.partition_id : tensor<ui32>
        %v253 = stablehlo.convert %v252 : (tensor<ui32>) -> tensor<i32>
        %v254 = stablehlo.constant dense<1> : tensor<i32>
        %v255 = stablehlo.divide %v253, %v254 : tensor<i32>
        %v256 = stablehlo.constant dense<2> : tensor<i32>
        %v257 = stablehlo.remainder %v255, %v256 : tensor<i32>
        %v258 = stablehlo.constant dense<3> : tensor<i32>
        %v259 = stablehlo.multiply %v257, %v258 : tensor<i32>
        %v260 = stablehlo.add %v250, %v259 : tensor<i32>
        %v261 = stablehlo.constant dense<3> : tensor<i32>
        %v262 = stablehlo.add %v260, %v261 : tensor<i32>
        %v263 = stablehlo.minimum %v251, %v262 : tensor<i32>
        %v264 = stablehlo.broadcast_in_dim %v260, dims = [] : (tensor<i32>) -> tensor<3xi32>
        %v265 = stablehlo.add %v249, %v264 : tensor<3xi32>
        %v266 = stablehlo.broadcast_in_dim %v263, dims = [] : (tensor<i32>) -> tensor<3xi32>
        %v267 = stablehlo.compare LT, %v265, %v266 : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi1>
        %v268 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v269 = stablehlo.broadcast_in_dim %v268, dims = [] : (tensor<f32>) -> tensor<3x11x7xf32>
        %v270 = stablehlo.broadcast_in_dim %v267, dims = [0] : (tensor<3xi1>) -> tensor<3x11x7xi1>
        %v271 = stablehlo.select %v270, %v210, %v269 : (tensor<3x11x7xi1>, tensor<3x11x7xf32>, tensor<3x11x7xf32>) -> tensor<3x11x7xf32>
        %v272 = stablehlo.custom_call @palmc_cpu_v1(%v271) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[3,11,7],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[77,7,1]}}],\"stores\":[{\"node\":0,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,1]},\"sums\":true}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>], result_layouts = [dense<[0]> : tensor<1xindex>]} : (tensor<3x11x7xf32>) -> (tensor<7xf32>)
        %v273 = stablehlo.custom_call @palmc_cpu_v1(%v272, %v159) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[7],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[1]}},{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[0]}},{\"map\":[\"div\",[0,1]]}],\"stores\":[{\"node\":2,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[0]> : tensor<1xindex>, dense<> : tensor<0xindex>], result_layouts = [dense<[0]> : tensor<1xindex>]} : (tensor<7xf32>, tensor<f32>) -> (tensor<7xf32>)
        %v274 = stablehlo.reshape %v273 : (tensor<7xf32>) -> tensor<1x7xf32>
        %v275 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v276 = stablehlo.pad %v274, %v275, low = [0, 0], high = [0, 1], interior = [0, 0] : (tensor<1x7xf32>, tensor<f32>) -> tensor<1x8xf32>
        %v277 = stablehlo.reshape %v276 : (tensor<1x8xf32>) -> tensor<8xf32>
        %v281 = "stablehlo.reduce_scatter"(%v277) <{channel_handle = #stablehlo.channel_handle<handle = 14, type = 1>, replica_groups = #over_expert, scatter_dimension = 0 : i64, use_global_device_ids}> ({ ^bb0(%v278: tensor<f32>, %v279: tensor<f32>): %v280 = stablehlo.add %v278, %v279 : tensor<f32> stablehlo.return %v280 : tensor<f32> }) : (tensor<8xf32>) -> tensor<4xf32>
        %v282, %v283, %v284 = stablehlo.custom_call @palmc_cpu_v1(%v248, %v14, %v203, %v159, %v281) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[4],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":0,\"strides\":[1]}},{\"load\":{\"buffer\":4,\"dtype\":\"f32\",\"start\":0,\"strides\":[1]}},{\"load\":{\"buffer\":5,\"dtype\":\"f32\",\"start\":0,\"strides\":[1]}},{\"map\":[\"sub\",[1,2]]},{\"map\":[\"mul\",[0,3]]},{\"load\":{\"buffer\":6,\"dtype\":\"f32\",\"start\":0,\"strides\":[0]}},{\"map\":[\"div\",[0,5]]},{\"load\":{\"buffer\":7,\"dtype\":\"f32\",\"start\":0,\"strides\":[1]}},{\"map\":[\"mul\",[6,7]]}],\"stores\":[{\"node\":4,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[1]},\"sums\":false},{\"node\":6,\"view\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[1]},\"sums\":false},{\"node\":8,\"view\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[0]> : tensor<1xindex>, dense<[1, 0]> : tensor<2xindex>, dense<[0]> : tensor<1xindex>, dense<> : tensor<0xindex>, dense<[0]> : tensor<1xindex>], result_layouts = [dense<[0]> : tensor<1xindex>, dense<[0]> : tensor<1xindex>, dense<[0]> : tensor<1xindex>]} : (tensor<4xf32>, tensor<1x4xf32>, tensor<4xf32>, tensor<f32>, tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>, tensor<4xf32>)
        %v285 = stablehlo.iota dim = 0 : tensor<4xi32>
        %v286 = stablehlo.constant dense<0> : tensor<i32>
        %v287 = stablehlo.constant dense<7> : tensor<i32>
        %v288 = stablehlo.partition_id : tensor<ui32>
        %v289 = stablehlo.convert %v288 : (tensor<ui32>) -> tensor<i32>
        %v290 = stablehlo.constant dense<1> : tensor<i32>
        %v291 = stablehlo.divide %v289, %v290 : tensor<i32>
        %v292 = stablehlo.constant dense<2> : tensor<i32>
        %v293 = stablehlo.remainder %v291, %v292 : tensor<i32>
        %v294 = stablehlo.constant dense<4> : tensor<i32>
        %v295 = stablehlo.multiply %v293, %v294 : tensor<i32>
        %v296 = stablehlo.add %v286, %v295 : tensor<i32>
        %v297 = stablehlo.constant dense<4> : tensor<i32>
        %v298 = stablehlo.add %v296, %v297 : tensor<i32>
        %v299 = stablehlo.minimum %v287, %v298 : tensor<i32>
        %v300 = stablehlo.broadcast_in_dim %v296, dims = [] : (tensor<i32>) -> tensor<4xi32>
        %v301 = stablehlo.add %v285, %v300 : tensor<4xi32>
        %v302 = stablehlo.broadcast_in_dim %v299, dims = [] : (tensor<i32>) -> tensor<4xi32>
        %v303 = stablehlo.compare LT, %v301, %v302 : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi1>
        %v304 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v305 = stablehlo.broadcast_in_dim %v304, dims = [] : (tensor<f32>) -> tensor<4xf32>
        %v306 = stablehlo.select %v303, %v282, %v305 : (tensor<4xi1>, tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
        %v307 = stablehlo.iota dim = 0 : tensor<4xi32>
        %v308 = stablehlo.constant dense<0> : tensor<i32>
        %v309 = stablehlo.constant dense<7> : tensor<i32>
        %v310 = stablehlo.partition_id : tensor<ui32>
        %v311 = stablehlo.convert %v310 : (tensor<ui32>) -> tensor<i32>
        %v312 = stablehlo.constant dense<1> : tensor<i32>
        %v313 = stablehlo.divide %v311, %v312 : tensor<i32>
        %v314 = stablehlo.constant dense<2> : tensor<i32>
        %v315 = stablehlo.remainder %v313, %v314 : tensor<i32>
        %v316 = stablehlo.constant dense<4> : tensor<i32>
        %v317 = stablehlo.multiply %v315, %v316 : tensor<i32>
        %v318 = stablehlo.add %v308, %v317 : tensor<i32>
        %v319 = stablehlo.constant dense<4> : tensor<i32>
        %v320 = stablehlo.add %v318, %v319 : tensor<i32>
        %v321 = stablehlo.minimum %v309, %v320 : tensor<i32>
        %v322 = stablehlo.broadcast_in_dim %v318, dims = [] : (tensor<i32>) -> tensor<4xi32>
        %v323 = stablehlo.add %v307, %v322 : tensor<4xi32>
        %v324 = stablehlo.broadcast_in_dim %v321, dims = [] : (tensor<i32>) -> tensor<4xi32>
        %v325 = stablehlo.compare LT, %v323, %v324 : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi1>
        %v326 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v327 = stablehlo.broadcast_in_dim %v326, dims = [] : (tensor<f32>) -> tensor<4xf32>
        %v328 = stablehlo.select %v325, %v284, %v327 : (tensor<4xi1>, tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
        %v329 = stablehlo.constant dense<0> : tensor<i32>
        %v330 = stablehlo.constant dense<7> : tensor<i32>
        %v331 = stablehlo.broadcast_in_dim %v329, dims = [] : (tensor<i32>) -> tensor<3x11x3xi32>
        %v332 = stablehlo.compare GE, %v212, %v331 : (tensor<3x11x3xi32>, tensor<3x11x3xi32>) -> tensor<3x11x3xi1>
        %v333 = stablehlo.broadcast_in_dim %v330, dims = [] : (tensor<i32>) -> tensor<3x11x3xi32>
        %v334 = stablehlo.compare LT, %v212, %v333 : (tensor<3x11x3xi32>, tensor<3x11x3xi32>) -> tensor<3x11x3xi1>
        %v335 = stablehlo.and %v332, %v334 : tensor<3x11x3xi1>
        %v336 = stablehlo.broadcast_in_dim %v329, dims = [] : (tensor<i32>) -> tensor<3x11x3xi32>
        %v337 = stablehlo.subtract %v212, %v336 : tensor<3x11x3xi32>
        %v338 = "stablehlo.gather"(%v208, %v337) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [2], operand_batching_dims = [0, 1], start_indices_batching_dims = [0, 1], start_index_map = [2], index_vector_dim = 3>, slice_sizes = array<i64: 1, 1, 1>}> : (tensor<3x11x7xf32>, tensor<3x11x3xi32>) -> tensor<3x11x3xf32>
        %v339 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v340 = stablehlo.broadcast_in_dim %v339, dims = [] : (tensor<f32>) -> tensor<3x11x3xf32>
        %v341 = stablehlo.select %v335, %v338, %v340 : (tensor<3x11x3xi1>, tensor<3x11x3xf32>, tensor<3x11x3xf32>) -> tensor<3x11x3xf32>
        %v342 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v343 = stablehlo.reduce(%v341 init: %v342) applies stablehlo.add across dimensions = [2] : (tensor<3x11x3xf32>, tensor<f32>) -> tensor<3x11xf32>
        %v344 = stablehlo.broadcast_in_dim %v119, dims = [] : (tensor<f32>) -> tensor<3x11xf32>
        %v345 = stablehlo.add %v343, %v344 : tensor<3x11xf32>
        %v346 = stablehlo.broadcast_in_dim %v345, dims = [0, 1] : (tensor<3x11xf32>) -> tensor<3x11x3xf32>
        %v347 = stablehlo.divide %v341, %v346 : tensor<3x11x3xf32>
        %v348 = stablehlo.broadcast_in_dim %v120, dims = [] : (tensor<i32>) -> tensor<3x11x3xi32>
        %v349 = stablehlo.broadcast_in_dim %v85, dims = [0, 1] : (tensor<3x11xi1>) -> tensor<3x11x3xi1>
        %v350 = stablehlo.select %v349, %v212, %v348 : (tensor<3x11x3xi1>, tensor<3x11x3xi32>, tensor<3x11x3xi32>) -> tensor<3x11x3xi32>
        %v351 = stablehlo.iota dim = 0 : tensor<3xi32>
        %v352 = stablehlo.constant dense<0> : tensor<i32>
        %v353 = stablehlo.constant dense<5> : tensor<i32>
        %v354 = stablehlo.partition_id : tensor<ui32>
        %v355 = stablehlo.convert %v354 : (tensor<ui32>) -> tensor<i32>
        %v356 = stablehlo.constant dense<1> : tensor<i32>
        %v357 = stablehlo.divide %v355, %v356 : tensor<i32>
        %v358 = stablehlo.constant dense<2> : tensor<i32>
        %v359 = stablehlo.remainder %v357, %v358 : tensor<i32>
        %v360 = stablehlo.constant dense<3> : tensor<i32>
        %v361 = stablehlo.multiply %v359, %v360 : tensor<i32>
        %v362 = stablehlo.add %v352, %v361 : tensor<i32>
        %v363 = stablehlo.constant dense<3> : tensor<i32>
        %v364 = stablehlo.add %v362, %v363 : tensor<i32>
        %v365 = stablehlo.minimum %v353, %v364 : tensor<i32>
        %v366 = stablehlo.broadcast_in_dim %v362, dims = [] : (tensor<i32>) -> tensor<3xi32>
        %v367 = stablehlo.add %v351, %v366 : tensor<3xi32>
        %v368 = stablehlo.broadcast_in_dim %v365, dims = [] : (tensor<i32>) -> tensor<3xi32>
        %v369 = stablehlo.compare LT, %v367, %v368 : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi1>
        %v370 = stablehlo.constant dense<-1> : tensor<i32>
        %v371 = stablehlo.broadcast_in_dim %v370, dims = [] : (tensor<i32>) -> tensor<3x11x3xi32>
        %v372 = stablehlo.broadcast_in_dim %v369, dims = [0] : (tensor<3xi1>) -> tensor<3x11x3xi1>
        %v373 = stablehlo.select %v372, %v350, %v371 : (tensor<3x11x3xi1>, tensor<3x11x3xi32>, tensor<3x11x3xi32>) -> tensor<3x11x3xi32>
        %v374 = "stablehlo.all_gather"(%v177) <{channel_handle = #stablehlo.channel_handle<handle = 15, type = 1>, replica_groups = #over_expert, all_gather_dim = 0 : i64, use_global_device_ids}> : (tensor<4x10xf32>) -> tensor<8x10xf32>
        %v375 = stablehlo.reshape %v374 : (tensor<8x10xf32>) -> tensor<1x8x10xf32>
        %v376 = stablehlo.slice %v375 [0:1, 0:7, 0:10] : (tensor<1x8x10xf32>) -> tensor<1x7x10xf32>
        %v377 = stablehlo.reshape %v376 : (tensor<1x7x10xf32>) -> tensor<7x10xf32>
        %v378 = stablehlo.reshape %v373 : (tensor<3x11x3xi32>) -> tensor<99xi32>
        %v379 = stablehlo.reshape %v350 : (tensor<3x11x3xi32>) -> tensor<99xi32>
        %v380 = stablehlo.reshape %v193 : (tensor<3x11x12xf32>) -> tensor<33x12xf32>
        %v381 = stablehlo.broadcast_in_dim %v132, dims = [0, 1] : (tensor<3x11xi32>) -> tensor<3x11x3xi32>
        %v382 = stablehlo.reshape %v381 : (tensor<3x11x3xi32>) -> tensor<99xi32>
        %v383 = stablehlo.reshape %v347 : (tensor<3x11x3xf32>) -> tensor<99xf32>
        %v384 = stablehlo.broadcast_in_dim %v134, dims = [] : (tensor<i32>) -> tensor<99xi32>
        %v385 = stablehlo.divide %v378, %v384 : tensor<99xi32>
        %v386 = stablehlo.broadcast_in_dim %v83, dims = [] : (tensor<i32>) -> tensor<99xi32>
        %v387 = stablehlo.compare GE, %v378, %v386 : (tensor<99xi32>, tensor<99xi32>) -> tensor<99xi1>
        %v388 = stablehlo.broadcast_in_dim %v133, dims = [] : (tensor<i32>) -> tensor<99xi32>
        %v389 = stablehlo.compare LT, %v378, %v388 : (tensor<99xi32>, tensor<99xi32>) -> tensor<99xi1>
        %v390 = stablehlo.and %v387, %v389 : tensor<99xi1>
        %v391 = stablehlo.select %v390, %v385, %v142 : (tensor<99xi1>, tensor<99xi32>, tensor<99xi32>) -> tensor<99xi32>
        %v392 = stablehlo.iota dim = 0 : tensor<99xi32>
        %v398, %v399 = "stablehlo.sort"(%v391, %v392) <{dimension = 0 : i64, is_stable = true}> ({ ^bb0(%v393: tensor<i32>, %v394: tensor<i32>, %v395: tensor<i32>, %v396: tensor<i32>):
          %v397 = stablehlo.compare LT, %v393, %v394 : (tensor<i32>, tensor<i32>) -> tensor<i1>
          stablehlo.return %v397 : tensor<i1>
        }) : (tensor<99xi32>, tensor<99xi32>) -> (tensor<99xi32>, tensor<99xi32>)
        %v400 = stablehlo.iota dim = 0 : tensor<99xi32>
        %v406, %v407 = "stablehlo.sort"(%v399, %v400) <{dimension = 0 : i64, is_stable = true}> ({ ^bb0(%v401: tensor<i32>, %v402: tensor<i32>, %v403: tensor<i32>, %v404: tensor<i32>):
          %v405 = stablehlo.compare LT, %v401, %v402 : (tensor<i32>, tensor<i32>) -> tensor<i1>
          stablehlo.return %v405 : tensor<i1>
        }) : (tensor<99xi32>, tensor<99xi32>) -> (tensor<99xi32>, tensor<99xi32>)
        %v408, %v409 = stablehlo.custom_call @palmc_cpu_v1(%v373, %v385, %v142, %v147) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[99,2],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":2,\"dtype\":\"i32\",\"start\":0,\"strides\":[1,0]}},{\"constant\":[0,\"i32\"]},{\"map\":[{\"compare\":\"ge\"},[0,1]]},{\"constant\":[7,\"i32\"]},{\"map\":[{\"compare\":\"lt\"},[0,3]]},{\"map\":[\"and\",[2,4]]},{\"load\":{\"buffer\":3,\"dtype\":\"i32\",\"start\":0,\"strides\":[1,0]}},{\"load\":{\"buffer\":4,\"dtype\":\"i32\",\"start\":0,\"strides\":[1,0]}},{\"map\":[\"select\",[5,6,7]]},{\"load\":{\"buffer\":5,\"dtype\":\"i32\",\"start\":0,\"strides\":[0,1]}},{\"map\":[{\"compare\":\"lt\"},[8,9]]},{\"map\":[{\"cast\":\"i32\"},[10]]},{\"map\":[{\"compare\":\"eq\"},[8,9]]},{\"map\":[{\"cast\":\"i32\"},[12]]}],\"stores\":[{\"node\":11,\"view\":{\"buffer\":0,\"dtype\":\"i32\",\"start\":0,\"strides\":[2,1]},\"sums\":false},{\"node\":13,\"view\":{\"buffer\":1,\"dtype\":\"i32\",\"start\":0,\"strides\":[2,1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[0]> : tensor<1xindex>, dense<[0]> : tensor<1xindex>, dense<[0]> : tensor<1xindex>], result_layouts = [dense<[1, 0]> : tensor<2xindex>, dense<[1, 0]> : tensor<2xindex>]} : (tensor<3x11x3xi32>, tensor<99xi32>, tensor<99xi32>, tensor<2xi32>) -> (tensor<99x2xi32>, tensor<99x2xi32>)
        %v410 = stablehlo.constant dense<0> : tensor<i32>
        %v411 = stablehlo.reduce(%v408 init: %v410) applies stablehlo.add across dimensions = [0] : (tensor<99x2xi32>, tensor<i32>) -> tensor<2xi32>
        %v412 = stablehlo.constant dense<0> : tensor<i32>
        %v413 = stablehlo.reduce(%v409 init: %v412) applies stablehlo.add across dimensions = [0] : (tensor<99x2xi32>, tensor<i32>) -> tensor<2xi32>
        %v414 = stablehlo.constant dense<0> : tensor<i32>
        %v415 = stablehlo.constant dense<2> : tensor<i32>
        %v416 = stablehlo.broadcast_in_dim %v414, dims = [] : (tensor<i32>) -> tensor<99xi32>
        %v417 = stablehlo.compare GE, %v391, %v416 : (tensor<99xi32>, tensor<99xi32>) -> tensor<99xi1>
        %v418 = stablehlo.broadcast_in_dim %v415, dims = [] : (tensor<i32>) -> tensor<99xi32>
        %v419 = stablehlo.compare LT, %v391, %v418 : (tensor<99xi32>, tensor<99xi32>) -> tensor<99xi1>
        %v420 = stablehlo.and %v417, %v419 : tensor<99xi1>
        %v421 = stablehlo.broadcast_in_dim %v414, dims = [] : (tensor<i32>) -> tensor<99xi32>
        %v422 = stablehlo.subtract %v391, %v421 : tensor<99xi32>
        %v423 = "stablehlo.gather"(%v411, %v422) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>}> : (tensor<2xi32>, tensor<99xi32>) -> tensor<99xi32>
        %v424 = stablehlo.constant dense<0> : tensor<i32>
        %v425 = stablehlo.broadcast_in_dim %v424, dims = [] : (tensor<i32>) -> tensor<99xi32>
        %v426 = stablehlo.select %v420, %v423, %v425 : (tensor<99xi1>, tensor<99xi32>, tensor<99xi32>) -> tensor<99xi32>
        %v427 = stablehlo.subtract %v407, %v426 : tensor<99xi32>
        %v428 = stablehlo.broadcast_in_dim %v160, dims = [] : (tensor<i32>) -> tensor<99xi32>
        %v429 = stablehlo.subtract %v427, %v428 : tensor<99xi32>
        %v430 = stablehlo.broadcast_in_dim %v148, dims = [] : (tensor<i32>) -> tensor<99xi32>
        %v431 = stablehlo.multiply %v391, %v430 : tensor<99xi32>
        %v432 = stablehlo.add %v431, %v429 : tensor<99xi32>
        %v433 = stablehlo.broadcast_in_dim %v83, dims = [] : (tensor<i32>) -> tensor<99xi32>
        %v434 = stablehlo.compare GE, %v429, %v433 : (tensor<99xi32>, tensor<99xi32>) -> tensor<99xi1>
        %v435 = stablehlo.broadcast_in_dim %v148, dims = [] : (tensor<i32>) -> tensor<99xi32>
        %v436 = stablehlo.compare LT, %v429, %v435 : (tensor<99xi32>, tensor<99xi32>) -> tensor<99xi1>
        %v437 = stablehlo.and %v434, %v436 : tensor<99xi1>
        %v438 = stablehlo.broadcast_in_dim %v120, dims = [] : (tensor<i32>) -> tensor<99xi32>
        %v439 = stablehlo.select %v437, %v432, %v438 : (tensor<99xi1>, tensor<99xi32>, tensor<99xi32>) -> tensor<99xi32>
        %v440 = stablehlo.constant dense<0> : tensor<i32>
        %v441 = stablehlo.constant dense<2> : tensor<i32>
        %v442 = stablehlo.broadcast_in_dim %v440, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v443 = stablehlo.compare GE, %v155, %v442 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
        %v444 = stablehlo.broadcast_in_dim %v441, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v445 = stablehlo.compare LT, %v155, %v444 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
        %v446 = stablehlo.and %v443, %v445 : tensor<124xi1>
        %v447 = stablehlo.broadcast_in_dim %v440, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v448 = stablehlo.subtract %v155, %v447 : tensor<124xi32>
        %v449 = "stablehlo.gather"(%v411, %v448) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>}> : (tensor<2xi32>, tensor<124xi32>) -> tensor<124xi32>
        %v450 = stablehlo.constant dense<0> : tensor<i32>
        %v451 = stablehlo.broadcast_in_dim %v450, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v452 = stablehlo.select %v446, %v449, %v451 : (tensor<124xi1>, tensor<124xi32>, tensor<124xi32>) -> tensor<124xi32>
        %v453 = stablehlo.constant dense<0> : tensor<i32>
        %v454 = stablehlo.constant dense<2> : tensor<i32>
        %v455 = stablehlo.broadcast_in_dim %v453, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v456 = stablehlo.compare GE, %v155, %v455 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
        %v457 = stablehlo.broadcast_in_dim %v454, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v458 = stablehlo.compare LT, %v155, %v457 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
        %v459 = stablehlo.and %v456, %v458 : tensor<124xi1>
        %v460 = stablehlo.broadcast_in_dim %v453, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v461 = stablehlo.subtract %v155, %v460 : tensor<124xi32>
        %v462 = "stablehlo.gather"(%v413, %v461) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>}> : (tensor<2xi32>, tensor<124xi32>) -> tensor<124xi32>
        %v463 = stablehlo.constant dense<0> : tensor<i32>
        %v464 = stablehlo.broadcast_in_dim %v463, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v465 = stablehlo.select %v459, %v462, %v464 : (tensor<124xi1>, tensor<124xi32>, tensor<124xi32>) -> tensor<124xi32>
        %v466 = stablehlo.custom_call @palmc_cpu_v1(%v452, %v161) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[124],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]}},{\"load\":{\"buffer\":2,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]}},{\"map\":[\"add\",[0,1]]}],\"stores\":[{\"node\":2,\"view\":{\"buffer\":0,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[0]> : tensor<1xindex>, dense<[0]> : tensor<1xindex>], result_layouts = [dense<[0]> : tensor<1xindex>]} : (tensor<124xi32>, tensor<124xi32>) -> (tensor<124xi32>)
        %v467 = stablehlo.constant dense<0> : tensor<i32>
        %v468 = stablehlo.constant dense<99> : tensor<i32>
        %v469 = stablehlo.broadcast_in_dim %v467, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v470 = stablehlo.compare GE, %v466, %v469 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
        %v471 = stablehlo.broadcast_in_dim %v468, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v472 = stablehlo.compare LT, %v466, %v471 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
        %v473 = stablehlo.and %v470, %v472 : tensor<124xi1>
        %v474 = stablehlo.broadcast_in_dim %v467, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v475 = stablehlo.subtract %v466, %v474 : tensor<124xi32>
        %v476 = "stablehlo.gather"(%v399, %v475) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>}> : (tensor<99xi32>, tensor<124xi32>) -> tensor<124xi32>
        %v477 = stablehlo.constant dense<0> : tensor<i32>
        %v478 = stablehlo.broadcast_in_dim %v477, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v479 = stablehlo.select %v473, %v476, %v478 : (tensor<124xi1>, tensor<124xi32>, tensor<124xi32>) -> tensor<124xi32>
        %v480 = stablehlo.broadcast_in_dim %v158, dims = [] : (tensor<i32>) -> tensor<99xi32>
        %v481 = stablehlo.add %v378, %v480 : tensor<99xi32>
        %v482 = stablehlo.custom_call @palmc_cpu_v1(%v162, %v161, %v465, %v479) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[124],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"bool\",\"start\":0,\"strides\":[1]}},{\"load\":{\"buffer\":2,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]}},{\"load\":{\"buffer\":3,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]}},{\"map\":[{\"compare\":\"lt\"},[1,2]]},{\"map\":[\"and\",[0,3]]},{\"load\":{\"buffer\":4,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]}},{\"constant\":[4294967295,\"i32\"]},{\"map\":[\"select\",[4,5,6]]}],\"stores\":[{\"node\":7,\"view\":{\"buffer\":0,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[0]> : tensor<1xindex>, dense<[0]> : tensor<1xindex>, dense<[0]> : tensor<1xindex>, dense<[0]> : tensor<1xindex>], result_layouts = [dense<[0]> : tensor<1xindex>]} : (tensor<124xi1>, tensor<124xi32>, tensor<124xi32>, tensor<124xi32>) -> (tensor<124xi32>)
        %v483 = stablehlo.constant dense<0> : tensor<i32>
        %v484 = stablehlo.constant dense<99> : tensor<i32>
        %v485 = stablehlo.broadcast_in_dim %v483, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v486 = stablehlo.compare GE, %v482, %v485 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
        %v487 = stablehlo.broadcast_in_dim %v484, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v488 = stablehlo.compare LT, %v482, %v487 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
        %v489 = stablehlo.and %v486, %v488 : tensor<124xi1>
        %v490 = stablehlo.broadcast_in_dim %v483, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v491 = stablehlo.subtract %v482, %v490 : tensor<124xi32>
        %v492 = "stablehlo.gather"(%v481, %v491) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>}> : (tensor<99xi32>, tensor<124xi32>) -> tensor<124xi32>
        %v493 = stablehlo.constant dense<0> : tensor<i32>
        %v494 = stablehlo.broadcast_in_dim %v493, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v495 = stablehlo.select %v489, %v492, %v494 : (tensor<124xi1>, tensor<124xi32>, tensor<124xi32>) -> tensor<124xi32>
        %v496 = "stablehlo.all_to_all"(%v495) <{channel_handle = #stablehlo.channel_handle<handle = 16, type = 1>, replica_groups = #over_expert, concat_dimension = 0 : i64, split_count = 2 : i64, split_dimension = 0 : i64}> : (tensor<124xi32>) -> tensor<124xi32>
        %v497 = stablehlo.constant dense<0> : tensor<i32>
        %v498 = stablehlo.constant dense<99> : tensor<i32>
        %v499 = stablehlo.broadcast_in_dim %v497, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v500 = stablehlo.compare GE, %v482, %v499 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
        %v501 = stablehlo.broadcast_in_dim %v498, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v502 = stablehlo.compare LT, %v482, %v501 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
        %v503 = stablehlo.and %v500, %v502 : tensor<124xi1>
        %v504 = stablehlo.broadcast_in_dim %v497, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v505 = stablehlo.subtract %v482, %v504 : tensor<124xi32>
        %v506 = "stablehlo.gather"(%v379, %v505) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>}> : (tensor<99xi32>, tensor<124xi32>) -> tensor<124xi32>
        %v507 = stablehlo.constant dense<0> : tensor<i32>
        %v508 = stablehlo.broadcast_in_dim %v507, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v509 = stablehlo.select %v503, %v506, %v508 : (tensor<124xi1>, tensor<124xi32>, tensor<124xi32>) -> tensor<124xi32>
        %v510 = "stablehlo.all_to_all"(%v509) <{channel_handle = #stablehlo.channel_handle<handle = 17, type = 1>, replica_groups = #over_expert, concat_dimension = 0 : i64, split_count = 2 : i64, split_dimension = 0 : i64}> : (tensor<124xi32>) -> tensor<124xi32>
        %v511 = stablehlo.constant dense<0> : tensor<i32>
        %v512 = stablehlo.constant dense<99> : tensor<i32>
        %v513 = stablehlo.broadcast_in_dim %v511, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v514 = stablehlo.compare GE, %v482, %v513 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
        %v515 = stablehlo.broadcast_in_dim %v512, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v516 = stablehlo.compare LT, %v482, %v515 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
        %v517 = stablehlo.and %v514, %v516 : tensor<124xi1>
        %v518 = stablehlo.broadcast_in_dim %v511, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v519 = stablehlo.subtract %v482, %v518 : tensor<124xi32>
        %v520 = "stablehlo.gather"(%v382, %v519) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>}> : (tensor<99xi32>, tensor<124xi32>) -> tensor<124xi32>
        %v521 = stablehlo.constant dense<0> : tensor<i32>
        %v522 = stablehlo.broadcast_in_dim %v521, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v523 = stablehlo.select %v517, %v520, %v522 : (tensor<124xi1>, tensor<124xi32>, tensor<124xi32>) -> tensor<124xi32>
        %v524 = stablehlo.constant dense<0> : tensor<i32>
        %v525 = stablehlo.constant dense<33> : tensor<i32>
        %v526 = stablehlo.broadcast_in_dim %v524, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v527 = stablehlo.compare GE, %v523, %v526 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
        %v528 = stablehlo.broadcast_in_dim %v525, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v529 = stablehlo.compare LT, %v523, %v528 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
        %v530 = stablehlo.and %v527, %v529 : tensor<124xi1>
        %v531 = stablehlo.broadcast_in_dim %v524, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v532 = stablehlo.subtract %v523, %v531 : tensor<124xi32>
        %v533 = "stablehlo.gather"(%v380, %v532) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 12>}> : (tensor<33x12xf32>, tensor<124xi32>) -> tensor<124x12xf32>
        %v534 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v535 = stablehlo.broadcast_in_dim %v534, dims = [] : (tensor<f32>) -> tensor<124x12xf32>
        %v536 = stablehlo.broadcast_in_dim %v530, dims = [0] : (tensor<124xi1>) -> tensor<124x12xi1>
        %v537 = stablehlo.select %v536, %v533, %v535 : (tensor<124x12xi1>, tensor<124x12xf32>, tensor<124x12xf32>) -> tensor<124x12xf32>
        %v538 = "stablehlo.all_to_all"(%v537) <{channel_handle = #stablehlo.channel_handle<handle = 18, type = 1>, replica_groups = #over_expert, concat_dimension = 0 : i64, split_count = 2 : i64, split_dimension = 0 : i64}> : (tensor<124x12xf32>) -> tensor<124x12xf32>
        %v539 = stablehlo.constant dense<0> : tensor<i32>
        %v540 = stablehlo.constant dense<99> : tensor<i32>
        %v541 = stablehlo.broadcast_in_dim %v539, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v542 = stablehlo.compare GE, %v482, %v541 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
        %v543 = stablehlo.broadcast_in_dim %v540, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v544 = stablehlo.compare LT, %v482, %v543 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
        %v545 = stablehlo.and %v542, %v544 : tensor<124xi1>
        %v546 = stablehlo.broadcast_in_dim %v539, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v547 = stablehlo.subtract %v482, %v546 : tensor<124xi32>
        %v548 = "stablehlo.gather"(%v383, %v547) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>}> : (tensor<99xf32>, tensor<124xi32>) -> tensor<124xf32>
        %v549 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v550 = stablehlo.broadcast_in_dim %v549, dims = [] : (tensor<f32>) -> tensor<124xf32>
        %v551 = stablehlo.select %v545, %v548, %v550 : (tensor<124xi1>, tensor<124xf32>, tensor<124xf32>) -> tensor<124xf32>
        %v552 = "stablehlo.all_to_all"(%v551) <{channel_handle = #stablehlo.channel_handle<handle = 19, type = 1>, replica_groups = #over_expert, concat_dimension = 0 : i64, split_count = 2 : i64, split_dimension = 0 : i64}> : (tensor<124xf32>) -> tensor<124xf32>
        %v553 = stablehlo.custom_call @palmc_cpu_v1(%v496) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[124],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]}},{\"constant\":[1,\"i32\"]},{\"map\":[\"sub\",[0,1]]}],\"stores\":[{\"node\":2,\"view\":{\"buffer\":0,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[0]> : tensor<1xindex>], result_layouts = [dense<[0]> : tensor<1xindex>]} : (tensor<124xi32>) -> (tensor<124xi32>)
        %v554 = stablehlo.broadcast_in_dim %v134, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v555 = stablehlo.remainder %v553, %v554 : tensor<124xi32>
        %v556 = stablehlo.constant dense<0> : tensor<i32>
        %v557 = stablehlo.constant dense<7> : tensor<i32>
        %v558 = stablehlo.broadcast_in_dim %v556, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v559 = stablehlo.compare GE, %v510, %v558 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
        %v560 = stablehlo.broadcast_in_dim %v557, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v561 = stablehlo.compare LT, %v510, %v560 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
        %v562 = stablehlo.and %v559, %v561 : tensor<124xi1>
        %v563 = stablehlo.broadcast_in_dim %v556, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v564 = stablehlo.subtract %v510, %v563 : tensor<124xi32>
        %v565 = "stablehlo.gather"(%v377, %v564) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 10>}> : (tensor<7x10xf32>, tensor<124xi32>) -> tensor<124x10xf32>
        %v566 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v567 = stablehlo.broadcast_in_dim %v566, dims = [] : (tensor<f32>) -> tensor<124x10xf32>
        %v568 = stablehlo.broadcast_in_dim %v562, dims = [0] : (tensor<124xi1>) -> tensor<124x10xi1>
        %v569 = stablehlo.select %v568, %v565, %v567 : (tensor<124x10xi1>, tensor<124x10xf32>, tensor<124x10xf32>) -> tensor<124x10xf32>
        %v570 = stablehlo.custom_call @palmc_cpu_v1(%v496, %v555) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[124],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]}},{\"constant\":[1,\"i32\"]},{\"map\":[\"sub\",[0,1]]},{\"constant\":[0,\"i32\"]},{\"map\":[{\"compare\":\"ge\"},[2,3]]},{\"constant\":[7,\"i32\"]},{\"map\":[{\"compare\":\"lt\"},[2,5]]},{\"map\":[\"and\",[4,6]]},{\"load\":{\"buffer\":2,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]}},{\"constant\":[4,\"i32\"]},{\"map\":[\"select\",[7,8,9]]}],\"stores\":[{\"node\":10,\"view\":{\"buffer\":0,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[0]> : tensor<1xindex>, dense<[0]> : tensor<1xindex>], result_layouts = [dense<[0]> : tensor<1xindex>]} : (tensor<124xi32>, tensor<124xi32>) -> (tensor<124xi32>)
        %v571 = stablehlo.custom_call @palmc_cpu_v1(%v538, %v15, %v570) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"picked_matmul\":{\"matmul\":{\"lengths\":[4,124,20,12],\"batch\":[0],\"rows\":[1],\"columns\":[2],\"depth\":[3],\"left\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,12,0,1]},\"right\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[240,0,1,20]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,20,1,0]},\"adds\":false},\"indices\":{\"buffer\":3,\"dtype\":\"i32\",\"start\":0,\"strides\":[0,1,0,0]},\"scatters\":false}}"}, output_operand_aliases = [], operand_layouts = [dense<[1, 0]> : tensor<2xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[0]> : tensor<1xindex>], result_layouts = [dense<[1, 0]> : tensor<2xindex>]} : (tensor<124x12xf32>, tensor<1x4x12x20xf32>, tensor<124xi32>) -> (tensor<124x20xf32>)
        %v572 = stablehlo.custom_call @palmc_cpu_v1(%v571, %v569, %v552) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[124,10],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[20,1]}},{\"map\":[\"sigmoid\",[0]]},{\"map\":[\"mul\",[0,1]]},{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":10,\"strides\":[20,1]}},{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[10,1]}},{\"map\":[\"add\",[3,4]]},{\"map\":[\"mul\",[2,5]]},{\"load\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":0,\"strides\":[1,0]}},{\"map\":[\"mul\",[6,7]]}],\"stores\":[{\"node\":8,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[10,1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[1, 0]> : tensor<2xindex>, dense<[1, 0]> : tensor<2xindex>, dense<[0]> : tensor<1xindex>], result_layouts = [dense<[1, 0]> : tensor<2xindex>]} : (tensor<124x20xf32>, tensor<124x10xf32>, tensor<124xf32>) -> (tensor<124x10xf32>)
        %v573 = stablehlo.custom_call @palmc_cpu_v1(%v572, %v17, %v570) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"picked_matmul\":{\"matmul\":{\"lengths\":[4,124,12,10],\"batch\":[0],\"rows\":[1],\"columns\":[2],\"depth\":[3],\"left\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,10,0,1]},\"right\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[120,0,10,1]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,12,1,0]},\"adds\":false},\"indices\":{\"buffer\":3,\"dtype\":\"i32\",\"start\":0,\"strides\":[0,1,0,0]},\"scatters\":false}}"}, output_operand_aliases = [], operand_layouts = [dense<[1, 0]> : tensor<2xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[0]> : tensor<1xindex>], result_layouts = [dense<[1, 0]> : tensor<2xindex>]} : (tensor<124x10xf32>, tensor<1x4x12x10xf32>, tensor<124xi32>) -> (tensor<124x12xf32>)
        %v574 = "stablehlo.all_to_all"(%v573) <{channel_handle = #stablehlo.channel_handle<handle = 20, type = 1>, replica_groups = #over_expert, concat_dimension = 0 : i64, split_count = 2 : i64, split_dimension = 0 : i64}> : (tensor<124x12xf32>) -> tensor<124x12xf32>
        %v575 = stablehlo.constant dense<0> : tensor<i32>
        %v576 = stablehlo.constant dense<124> : tensor<i32>
        %v577 = stablehlo.broadcast_in_dim %v575, dims = [] : (tensor<i32>) -> tensor<99xi32>
        %v578 = stablehlo.compare GE, %v439, %v577 : (tensor<99xi32>, tensor<99xi32>) -> tensor<99xi1>
        %v579 = stablehlo.broadcast_in_dim %v576, dims = [] : (tensor<i32>) -> tensor<99xi32>
        %v580 = stablehlo.compare LT, %v439, %v579 : (tensor<99xi32>, tensor<99xi32>) -> tensor<99xi1>
        %v581 = stablehlo.and %v578, %v580 : tensor<99xi1>
        %v582 = stablehlo.broadcast_in_dim %v575, dims = [] : (tensor<i32>) -> tensor<99xi32>
        %v583 = stablehlo.subtract %v439, %v582 : tensor<99xi32>
        %v584 = "stablehlo.gather"(%v574, %v583) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 12>}> : (tensor<124x12xf32>, tensor<99xi32>) -> tensor<99x12xf32>
        %v585 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v586 = stablehlo.broadcast_in_dim %v585, dims = [] : (tensor<f32>) -> tensor<99x12xf32>
        %v587 = stablehlo.broadcast_in_dim %v581, dims = [0] : (tensor<99xi1>) -> tensor<99x12xi1>
        %v588 = stablehlo.select %v587, %v584, %v586 : (tensor<99x12xi1>, tensor<99x12xf32>, tensor<99x12xf32>) -> tensor<99x12xf32>
        %v589 = stablehlo.constant dense<-2147483648> : tensor<i32>
        %v590 = stablehlo.reduce(%v413 init: %v589) applies stablehlo.maximum across dimensions = [0] : (tensor<2xi32>, tensor<i32>) -> tensor<i32>
        %v594 = "stablehlo.all_reduce"(%v590) <{channel_handle = #stablehlo.channel_handle<handle = 21, type = 1>, replica_groups = #over_expert, use_global_device_ids}> ({ ^bb0(%v591: tensor<i32>, %v592: tensor<i32>): %v593 = stablehlo.maximum %v591, %v592 : tensor<i32> stablehlo.return %v593 : tensor<i32> }) : (tensor<i32>) -> tensor<i32>
        %v595 = stablehlo.custom_call @palmc_cpu_v1(%v594) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"i32\",\"start\":0,\"strides\":[]}},{\"constant\":[1,\"i32\"]},{\"map\":[\"sub\",[0,1]]}],\"stores\":[{\"node\":2,\"view\":{\"buffer\":0,\"dtype\":\"i32\",\"start\":0,\"strides\":[]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<> : tensor<0xindex>], result_layouts = [dense<> : tensor<0xindex>]} : (tensor<i32>) -> (tensor<i32>)
        %v596 = stablehlo.divide %v595, %v148 : tensor<i32>
        %v597 = stablehlo.constant dense<0> : tensor<i32>
        %v737, %v738, %v739 = stablehlo.while(%v598 = %v597, %v599 = %v596, %v600 = %v588) : tensor<i32>, tensor<i32>, tensor<99x12xf32>
        cond {
          %v740 = stablehlo.compare LT, %v598, %v596 : (tensor<i32>, tensor<i32>) -> tensor<i1>
          stablehlo.return %v740 : tensor<i1>
        } do {
          %v601 = stablehlo.constant dense<0> : tensor<i32>
          %v602, %v603 = stablehlo.custom_call @palmc_cpu_v1(%v598, %v452, %v157) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":2,\"dtype\":\"i32\",\"start\":0,\"strides\":[]}},{\"constant\":[1,\"i32\"]},{\"map\":[\"add\",[0,1]]},{\"constant\":[62,\"i32\"]},{\"map\":[\"mul\",[2,3]]}],\"stores\":[{\"node\":4,\"view\":{\"buffer\":0,\"dtype\":\"i32\",\"start\":0,\"strides\":[]},\"sums\":false}]},{\"lengths\":[124],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":3,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]}},{\"load\":{\"buffer\":2,\"dtype\":\"i32\",\"start\":0,\"strides\":[0]}},{\"constant\":[1,\"i32\"]},{\"map\":[\"add\",[1,2]]},{\"constant\":[62,\"i32\"]},{\"map\":[\"mul\",[3,4]]},{\"load\":{\"buffer\":4,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]}},{\"map\":[\"add\",[5,6]]},{\"map\":[\"add\",[0,7]]}],\"stores\":[{\"node\":8,\"view\":{\"buffer\":1,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<> : tensor<0xindex>, dense<[0]> : tensor<1xindex>, dense<[0]> : tensor<1xindex>], result_layouts = [dense<> : tensor<0xindex>, dense<[0]> : tensor<1xindex>]} : (tensor<i32>, tensor<124xi32>, tensor<124xi32>) -> (tensor<i32>, tensor<124xi32>)
          %v604 = stablehlo.broadcast_in_dim %v602, dims = [] : (tensor<i32>) -> tensor<99xi32>
          %v605 = stablehlo.subtract %v427, %v604 : tensor<99xi32>
          %v606 = stablehlo.add %v431, %v605 : tensor<99xi32>
          %v607 = stablehlo.broadcast_in_dim %v83, dims = [] : (tensor<i32>) -> tensor<99xi32>
          %v608 = stablehlo.compare GE, %v605, %v607 : (tensor<99xi32>, tensor<99xi32>) -> tensor<99xi1>
          %v609 = stablehlo.broadcast_in_dim %v148, dims = [] : (tensor<i32>) -> tensor<99xi32>
          %v610 = stablehlo.compare LT, %v605, %v609 : (tensor<99xi32>, tensor<99xi32>) -> tensor<99xi1>
          %v611 = stablehlo.and %v608, %v610 : tensor<99xi1>
          %v612 = stablehlo.broadcast_in_dim %v120, dims = [] : (tensor<i32>) -> tensor<99xi32>
          %v613 = stablehlo.select %v611, %v606, %v612 : (tensor<99xi1>, tensor<99xi32>, tensor<99xi32>) -> tensor<99xi32>
          %v614 = stablehlo.constant dense<0> : tensor<i32>
          %v615 = stablehlo.constant dense<99> : tensor<i32>
          %v616 = stablehlo.broadcast_in_dim %v614, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v617 = stablehlo.compare GE, %v603, %v616 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
          %v618 = stablehlo.broadcast_in_dim %v615, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v619 = stablehlo.compare LT, %v603, %v618 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
          %v620 = stablehlo.and %v617, %v619 : tensor<124xi1>
          %v621 = stablehlo.broadcast_in_dim %v614, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v622 = stablehlo.subtract %v603, %v621 : tensor<124xi32>
          %v623 = "stablehlo.gather"(%v399, %v622) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>}> : (tensor<99xi32>, tensor<124xi32>) -> tensor<124xi32>
          %v624 = stablehlo.constant dense<0> : tensor<i32>
          %v625 = stablehlo.broadcast_in_dim %v624, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v626 = stablehlo.select %v620, %v623, %v625 : (tensor<124xi1>, tensor<124xi32>, tensor<124xi32>) -> tensor<124xi32>
          %v627 = stablehlo.custom_call @palmc_cpu_v1(%v602, %v157, %v465, %v626) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[124],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"i32\",\"start\":0,\"strides\":[0]}},{\"load\":{\"buffer\":2,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]}},{\"map\":[\"add\",[0,1]]},{\"constant\":[0,\"i32\"]},{\"map\":[{\"compare\":\"ge\"},[2,3]]},{\"load\":{\"buffer\":3,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]}},{\"map\":[{\"compare\":\"lt\"},[2,5]]},{\"map\":[\"and\",[4,6]]},{\"load\":{\"buffer\":4,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]}},{\"constant\":[4294967295,\"i32\"]},{\"map\":[\"select\",[7,8,9]]}],\"stores\":[{\"node\":10,\"view\":{\"buffer\":0,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<> : tensor<0xindex>, dense<[0]> : tensor<1xindex>, dense<[0]> : tensor<1xindex>, dense<[0]> : tensor<1xindex>], result_layouts = [dense<[0]> : tensor<1xindex>]} : (tensor<i32>, tensor<124xi32>, tensor<124xi32>, tensor<124xi32>) -> (tensor<124xi32>)
          %v628 = stablehlo.constant dense<0> : tensor<i32>
          %v629 = stablehlo.constant dense<99> : tensor<i32>
          %v630 = stablehlo.broadcast_in_dim %v628, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v631 = stablehlo.compare GE, %v627, %v630 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
          %v632 = stablehlo.broadcast_in_dim %v629, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v633 = stablehlo.compare LT, %v627, %v632 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
          %v634 = stablehlo.and %v631, %v633 : tensor<124xi1>
          %v635 = stablehlo.broadcast_in_dim %v628, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v636 = stablehlo.subtract %v627, %v635 : tensor<124xi32>
          %v637 = "stablehlo.gather"(%v481, %v636) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>}> : (tensor<99xi32>, tensor<124xi32>) -> tensor<124xi32>
          %v638 = stablehlo.constant dense<0> : tensor<i32>
          %v639 = stablehlo.broadcast_in_dim %v638, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v640 = stablehlo.select %v634, %v637, %v639 : (tensor<124xi1>, tensor<124xi32>, tensor<124xi32>) -> tensor<124xi32>
          %v641 = "stablehlo.all_to_all"(%v640) <{channel_handle = #stablehlo.channel_handle<handle = 22, type = 1>, replica_groups = #over_expert, concat_dimension = 0 : i64, split_count = 2 : i64, split_dimension = 0 : i64}> : (tensor<124xi32>) -> tensor<124xi32>
          %v642 = stablehlo.constant dense<0> : tensor<i32>
          %v643 = stablehlo.constant dense<99> : tensor<i32>
          %v644 = stablehlo.broadcast_in_dim %v642, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v645 = stablehlo.compare GE, %v627, %v644 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
          %v646 = stablehlo.broadcast_in_dim %v643, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v647 = stablehlo.compare LT, %v627, %v646 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
          %v648 = stablehlo.and %v645, %v647 : tensor<124xi1>
          %v649 = stablehlo.broadcast_in_dim %v642, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v650 = stablehlo.subtract %v627, %v649 : tensor<124xi32>
          %v651 = "stablehlo.gather"(%v379, %v650) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>}> : (tensor<99xi32>, tensor<124xi32>) -> tensor<124xi32>
          %v652 = stablehlo.constant dense<0> : tensor<i32>
          %v653 = stablehlo.broadcast_in_dim %v652, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v654 = stablehlo.select %v648, %v651, %v653 : (tensor<124xi1>, tensor<124xi32>, tensor<124xi32>) -> tensor<124xi32>
          %v655 = "stablehlo.all_to_all"(%v654) <{channel_handle = #stablehlo.channel_handle<handle = 23, type = 1>, replica_groups = #over_expert, concat_dimension = 0 : i64, split_count = 2 : i64, split_dimension = 0 : i64}> : (tensor<124xi32>) -> tensor<124xi32>
          %v656 = stablehlo.constant dense<0> : tensor<i32>
          %v657 = stablehlo.constant dense<99> : tensor<i32>
          %v658 = stablehlo.broadcast_in_dim %v656, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v659 = stablehlo.compare GE, %v627, %v658 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
          %v660 = stablehlo.broadcast_in_dim %v657, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v661 = stablehlo.compare LT, %v627, %v660 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
          %v662 = stablehlo.and %v659, %v661 : tensor<124xi1>
          %v663 = stablehlo.broadcast_in_dim %v656, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v664 = stablehlo.subtract %v627, %v663 : tensor<124xi32>
          %v665 = "stablehlo.gather"(%v382, %v664) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>}> : (tensor<99xi32>, tensor<124xi32>) -> tensor<124xi32>
          %v666 = stablehlo.constant dense<0> : tensor<i32>
          %v667 = stablehlo.broadcast_in_dim %v666, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v668 = stablehlo.select %v662, %v665, %v667 : (tensor<124xi1>, tensor<124xi32>, tensor<124xi32>) -> tensor<124xi32>
          %v669 = stablehlo.constant dense<0> : tensor<i32>
          %v670 = stablehlo.constant dense<33> : tensor<i32>
          %v671 = stablehlo.broadcast_in_dim %v669, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v672 = stablehlo.compare GE, %v668, %v671 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
          %v673 = stablehlo.broadcast_in_dim %v670, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v674 = stablehlo.compare LT, %v668, %v673 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
          %v675 = stablehlo.and %v672, %v674 : tensor<124xi1>
          %v676 = stablehlo.broadcast_in_dim %v669, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v677 = stablehlo.subtract %v668, %v676 : tensor<124xi32>
          %v678 = "stablehlo.gather"(%v380, %v677) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 12>}> : (tensor<33x12xf32>, tensor<124xi32>) -> tensor<124x12xf32>
          %v679 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
          %v680 = stablehlo.broadcast_in_dim %v679, dims = [] : (tensor<f32>) -> tensor<124x12xf32>
          %v681 = stablehlo.broadcast_in_dim %v675, dims = [0] : (tensor<124xi1>) -> tensor<124x12xi1>
          %v682 = stablehlo.select %v681, %v678, %v680 : (tensor<124x12xi1>, tensor<124x12xf32>, tensor<124x12xf32>) -> tensor<124x12xf32>
          %v683 = "stablehlo.all_to_all"(%v682) <{channel_handle = #stablehlo.channel_handle<handle = 24, type = 1>, replica_groups = #over_expert, concat_dimension = 0 : i64, split_count = 2 : i64, split_dimension = 0 : i64}> : (tensor<124x12xf32>) -> tensor<124x12xf32>
          %v684 = stablehlo.constant dense<0> : tensor<i32>
          %v685 = stablehlo.constant dense<99> : tensor<i32>
          %v686 = stablehlo.broadcast_in_dim %v684, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v687 = stablehlo.compare GE, %v627, %v686 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
          %v688 = stablehlo.broadcast_in_dim %v685, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v689 = stablehlo.compare LT, %v627, %v688 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
          %v690 = stablehlo.and %v687, %v689 : tensor<124xi1>
          %v691 = stablehlo.broadcast_in_dim %v684, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v692 = stablehlo.subtract %v627, %v691 : tensor<124xi32>
          %v693 = "stablehlo.gather"(%v383, %v692) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>}> : (tensor<99xf32>, tensor<124xi32>) -> tensor<124xf32>
          %v694 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
          %v695 = stablehlo.broadcast_in_dim %v694, dims = [] : (tensor<f32>) -> tensor<124xf32>
          %v696 = stablehlo.select %v690, %v693, %v695 : (tensor<124xi1>, tensor<124xf32>, tensor<124xf32>) -> tensor<124xf32>
          %v697 = "stablehlo.all_to_all"(%v696) <{channel_handle = #stablehlo.channel_handle<handle = 25, type = 1>, replica_groups = #over_expert, concat_dimension = 0 : i64, split_count = 2 : i64, split_dimension = 0 : i64}> : (tensor<124xf32>) -> tensor<124xf32>
          %v698 = stablehlo.custom_call @palmc_cpu_v1(%v641) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[124],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]}},{\"constant\":[1,\"i32\"]},{\"map\":[\"sub\",[0,1]]}],\"stores\":[{\"node\":2,\"view\":{\"buffer\":0,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[0]> : tensor<1xindex>], result_layouts = [dense<[0]> : tensor<1xindex>]} : (tensor<124xi32>) -> (tensor<124xi32>)
          %v699 = stablehlo.broadcast_in_dim %v134, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v700 = stablehlo.remainder %v698, %v699 : tensor<124xi32>
          %v701 = stablehlo.constant dense<0> : tensor<i32>
          %v702 = stablehlo.constant dense<7> : tensor<i32>
          %v703 = stablehlo.broadcast_in_dim %v701, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v704 = stablehlo.compare GE, %v655, %v703 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
          %v705 = stablehlo.broadcast_in_dim %v702, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v706 = stablehlo.compare LT, %v655, %v705 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
          %v707 = stablehlo.and %v704, %v706 : tensor<124xi1>
          %v708 = stablehlo.broadcast_in_dim %v701, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v709 = stablehlo.subtract %v655, %v708 : tensor<124xi32>
          %v710 = "stablehlo.gather"(%v377, %v709) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 10>}> : (tensor<7x10xf32>, tensor<124xi32>) -> tensor<124x10xf32>
          %v711 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
          %v712 = stablehlo.broadcast_in_dim %v711, dims = [] : (tensor<f32>) -> tensor<124x10xf32>
          %v713 = stablehlo.broadcast_in_dim %v707, dims = [0] : (tensor<124xi1>) -> tensor<124x10xi1>
          %v714 = stablehlo.select %v713, %v710, %v712 : (tensor<124x10xi1>, tensor<124x10xf32>, tensor<124x10xf32>) -> tensor<124x10xf32>
          %v715 = stablehlo.custom_call @palmc_cpu_v1(%v641, %v700) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[124],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]}},{\"constant\":[1,\"i32\"]},{\"map\":[\"sub\",[0,1]]},{\"constant\":[0,\"i32\"]},{\"map\":[{\"compare\":\"ge\"},[2,3]]},{\"constant\":[7,\"i32\"]},{\"map\":[{\"compare\":\"lt\"},[2,5]]},{\"map\":[\"and\",[4,6]]},{\"load\":{\"buffer\":2,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]}},{\"constant\":[4,\"i32\"]},{\"map\":[\"select\",[7,8,9]]}],\"stores\":[{\"node\":10,\"view\":{\"buffer\":0,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[0]> : tensor<1xindex>, dense<[0]> : tensor<1xindex>], result_layouts = [dense<[0]> : tensor<1xindex>]} : (tensor<124xi32>, tensor<124xi32>) -> (tensor<124xi32>)
          %v716 = stablehlo.custom_call @palmc_cpu_v1(%v683, %v15, %v715) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"picked_matmul\":{\"matmul\":{\"lengths\":[4,124,20,12],\"batch\":[0],\"rows\":[1],\"columns\":[2],\"depth\":[3],\"left\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,12,0,1]},\"right\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[240,0,1,20]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,20,1,0]},\"adds\":false},\"indices\":{\"buffer\":3,\"dtype\":\"i32\",\"start\":0,\"strides\":[0,1,0,0]},\"scatters\":false}}"}, output_operand_aliases = [], operand_layouts = [dense<[1, 0]> : tensor<2xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[0]> : tensor<1xindex>], result_layouts = [dense<[1, 0]> : tensor<2xindex>]} : (tensor<124x12xf32>, tensor<1x4x12x20xf32>, tensor<124xi32>) -> (tensor<124x20xf32>)
          %v717 = stablehlo.custom_call @palmc_cpu_v1(%v716, %v714, %v697) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[124,10],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[20,1]}},{\"map\":[\"sigmoid\",[0]]},{\"map\":[\"mul\",[0,1]]},{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":10,\"strides\":[20,1]}},{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[10,1]}},{\"map\":[\"add\",[3,4]]},{\"map\":[\"mul\",[2,5]]},{\"load\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":0,\"strides\":[1,0]}},{\"map\":[\"mul\",[6,7]]}],\"stores\":[{\"node\":8,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[10,1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[1, 0]> : tensor<2xindex>, dense<[1, 0]> : tensor<2xindex>, dense<[0]> : tensor<1xindex>], result_layouts = [dense<[1, 0]> : tensor<2xindex>]} : (tensor<124x20xf32>, tensor<124x10xf32>, tensor<124xf32>) -> (tensor<124x10xf32>)
          %v718 = stablehlo.custom_call @palmc_cpu_v1(%v717, %v17, %v715) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"picked_matmul\":{\"matmul\":{\"lengths\":[4,124,12,10],\"batch\":[0],\"rows\":[1],\"columns\":[2],\"depth\":[3],\"left\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,10,0,1]},\"right\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[120,0,10,1]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,12,1,0]},\"adds\":false},\"indices\":{\"buffer\":3,\"dtype\":\"i32\",\"start\":0,\"strides\":[0,1,0,0]},\"scatters\":false}}"}, output_operand_aliases = [], operand_layouts = [dense<[1, 0]> : tensor<2xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[0]> : tensor<1xindex>], result_layouts = [dense<[1, 0]> : tensor<2xindex>]} : (tensor<124x10xf32>, tensor<1x4x12x10xf32>, tensor<124xi32>) -> (tensor<124x12xf32>)
          %v719 = "stablehlo.all_to_all"(%v718) <{channel_handle = #stablehlo.channel_handle<handle = 26, type = 1>, replica_groups = #over_expert, concat_dimension = 0 : i64, split_count = 2 : i64, split_dimension = 0 : i64}> : (tensor<124x12xf32>) -> tensor<124x12xf32>
          %v720 = stablehlo.constant dense<0> : tensor<i32>
          %v721 = stablehlo.constant dense<124> : tensor<i32>
          %v722 = stablehlo.broadcast_in_dim %v720, dims = [] : (tensor<i32>) -> tensor<99xi32>
          %v723 = stablehlo.compare GE, %v613, %v722 : (tensor<99xi32>, tensor<99xi32>) -> tensor<99xi1>
          %v724 = stablehlo.broadcast_in_dim %v721, dims = [] : (tensor<i32>) -> tensor<99xi32>
          %v725 = stablehlo.compare LT, %v613, %v724 : (tensor<99xi32>, tensor<99xi32>) -> tensor<99xi1>
          %v726 = stablehlo.and %v723, %v725 : tensor<99xi1>
          %v727 = stablehlo.broadcast_in_dim %v720, dims = [] : (tensor<i32>) -> tensor<99xi32>
          %v728 = stablehlo.subtract %v613, %v727 : tensor<99xi32>
          %v729 = "stablehlo.gather"(%v719, %v728) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 12>}> : (tensor<124x12xf32>, tensor<99xi32>) -> tensor<99x12xf32>
          %v730 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
          %v731 = stablehlo.broadcast_in_dim %v730, dims = [] : (tensor<f32>) -> tensor<99x12xf32>
          %v732 = stablehlo.broadcast_in_dim %v726, dims = [0] : (tensor<99xi1>) -> tensor<99x12xi1>
          %v733 = stablehlo.select %v732, %v729, %v731 : (tensor<99x12xi1>, tensor<99x12xf32>, tensor<99x12xf32>) -> tensor<99x12xf32>
          %v734 = stablehlo.custom_call @palmc_cpu_v1(%v613, %v733, %v600) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[99,12],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"i32\",\"start\":0,\"strides\":[1,0]}},{\"constant\":[0,\"i32\"]},{\"map\":[{\"compare\":\"ge\"},[0,1]]},{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[12,1]}},{\"load\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":0,\"strides\":[12,1]}},{\"map\":[\"select\",[2,3,4]]}],\"stores\":[{\"node\":5,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[12,1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[0]> : tensor<1xindex>, dense<[1, 0]> : tensor<2xindex>, dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[1, 0]> : tensor<2xindex>]} : (tensor<99xi32>, tensor<99x12xf32>, tensor<99x12xf32>) -> (tensor<99x12xf32>)
          %v735 = stablehlo.constant dense<1> : tensor<i32>
          %v736 = stablehlo.add %v598, %v735 : tensor<i32>
          stablehlo.return %v736, %v599, %v734 : tensor<i32>, tensor<i32>, tensor<99x12xf32>
        }
        %v741 = stablehlo.reshape %v739 : (tensor<99x12xf32>) -> tensor<3x11x3x12xf32>
        %v742 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v743 = stablehlo.reduce(%v741 init: %v742) applies stablehlo.add across dimensions = [2] : (tensor<3x11x3x12xf32>, tensor<f32>) -> tensor<3x11x12xf32>
        %v744 = stablehlo.custom_call @palmc_cpu_v1(%v306) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[4],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[1]}}],\"stores\":[{\"node\":0,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[0]},\"sums\":true}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[0]> : tensor<1xindex>], result_layouts = [dense<> : tensor<0xindex>]} : (tensor<4xf32>) -> (tensor<f32>)
        %v745 = stablehlo.custom_call @palmc_cpu_v1(%v328) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[4],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[1]}}],\"stores\":[{\"node\":0,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[0]},\"sums\":true}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[0]> : tensor<1xindex>], result_layouts = [dense<> : tensor<0xindex>]} : (tensor<4xf32>) -> (tensor<f32>)
        %v746 = stablehlo.custom_call @palmc_cpu_v1(%v745) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[],\"row_axes\":0,\"nodes\":[{\"constant\":[1036831949,\"f32\"]},{\"constant\":[1088421888,\"f32\"]},{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[]}},{\"map\":[\"mul\",[1,2]]},{\"map\":[\"mul\",[0,3]]}],\"stores\":[{\"node\":4,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<> : tensor<0xindex>], result_layouts = [dense<> : tensor<0xindex>]} : (tensor<f32>) -> (tensor<f32>)
        %v747 = stablehlo.custom_call @palmc_cpu_v1(%v191, %v166, %v197, %v743, %v193) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[3,11,12],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1]}},{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1]}},{\"map\":[\"add\",[0,1]]},{\"load\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1]}},{\"map\":[\"add\",[2,3]]},{\"load\":{\"buffer\":4,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1]}},{\"map\":[\"add\",[4,5]]}],\"stores\":[{\"node\":6,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1]},\"sums\":false}]}]}"}, output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 0, operand_tuple_indices = []>], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<3x11x12xf32>, tensor<3x11x12xf32>, tensor<3x11x12xf32>, tensor<3x11x12xf32>, tensor<3x11x12xf32>) -> (tensor<3x11x12xf32>)
        %v748 = stablehlo.constant dense<1> : tensor<i32>
        %v749 = stablehlo.add %v165, %v748 : tensor<i32>
        %v751 = stablehlo.add %v750, %v744 : tensor<f32>
        %v753 = stablehlo.add %v752, %v746 : tensor<f32>
        %v755 = stablehlo.add %v754, %v283 : tensor<4xf32>
        %v757 = stablehlo.add %v756, %v281 : tensor<4xf32>
        stablehlo.return %v749, %v747, %v751, %v753, %v755, %v757 : tensor<i32>, tensor<3x11x12xf32>, tensor<f32>, tensor<f32>, tensor<4xf32>, tensor<4xf32>
      }
      %v774 = "stablehlo.all_reduce"(%v767) <{channel_handle = #stablehlo.channel_handle<handle = 27, type = 1>, replica_groups = #over_expert, use_global_device_ids}> ({ ^bb0(%v771: tensor<f32>, %v772: tensor<f32>): %v773 = stablehlo.add %v771, %v772 : tensor<f32> stablehlo.return %v773 : tensor<f32> }) : (tensor<f32>) -> tensor<f32>
      %v775 = stablehlo.custom_call @palmc_cpu_v1(%v768, %v769) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[4],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[1]}},{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[1]}},{\"map\":[\"mul\",[0,1]]}],\"stores\":[{\"node\":2,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[0]> : tensor<1xindex>, dense<[0]> : tensor<1xindex>], result_layouts = [dense<[0]> : tensor<1xindex>]} : (tensor<4xf32>, tensor<4xf32>) -> (tensor<4xf32>)
      %v776 = stablehlo.iota dim = 0 : tensor<4xi32>
      %v777 = stablehlo.constant dense<0> : tensor<i32>
      %v778 = stablehlo.constant dense<7> : tensor<i32>
      %v779 = stablehlo.partition_id : tensor<ui32>
      %v780 = stablehlo.convert %v779 : (tensor<ui32>) -> tensor<i32>
      %v781 = stablehlo.constant dense<1> : tensor<i32>
      %v782 = stablehlo.divide %v780, %v781 : tensor<i32>
      %v783 = stablehlo.constant dense<2> : tensor<i32>
      %v784 = stablehlo.remainder %v782, %v783 : tensor<i32>
      %v785 = stablehlo.constant dense<4> : tensor<i32>
      %v786 = stablehlo.multiply %v784, %v785 : tensor<i32>
      %v787 = stablehlo.add %v777, %v786 : tensor<i32>
      %v788 = stablehlo.constant dense<4> : tensor<i32>
      %v789 = stablehlo.add %v787, %v788 : tensor<i32>
      %v790 = stablehlo.minimum %v778, %v789 : tensor<i32>
      %v791 = stablehlo.broadcast_in_dim %v787, dims = [] : (tensor<i32>) -> tensor<4xi32>
      %v792 = stablehlo.add %v776, %v791 : tensor<4xi32>
      %v793 = stablehlo.broadcast_in_dim %v790, dims = [] : (tensor<i32>) -> tensor<4xi32>
      %v794 = stablehlo.compare LT, %v792, %v793 : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi1>
      %v795 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v796 = stablehlo.broadcast_in_dim %v795, dims = [] : (tensor<f32>) -> tensor<4xf32>
      %v797 = stablehlo.select %v794, %v775, %v796 : (tensor<4xi1>, tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
      %v798 = stablehlo.custom_call @palmc_cpu_v1(%v797) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[4],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[1]}}],\"stores\":[{\"node\":0,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[0]},\"sums\":true}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[0]> : tensor<1xindex>], result_layouts = [dense<> : tensor<0xindex>]} : (tensor<4xf32>) -> (tensor<f32>)
      %v799 = stablehlo.custom_call @palmc_cpu_v1(%v798) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[],\"row_axes\":0,\"nodes\":[{\"constant\":[1036831949,\"f32\"]},{\"constant\":[1088421888,\"f32\"]},{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[]}},{\"map\":[\"mul\",[1,2]]},{\"map\":[\"mul\",[0,3]]}],\"stores\":[{\"node\":4,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<> : tensor<0xindex>], result_layouts = [dense<> : tensor<0xindex>]} : (tensor<f32>) -> (tensor<f32>)
      %v803 = "stablehlo.all_reduce"(%v799) <{channel_handle = #stablehlo.channel_handle<handle = 28, type = 1>, replica_groups = #over_expert, use_global_device_ids}> ({ ^bb0(%v800: tensor<f32>, %v801: tensor<f32>): %v802 = stablehlo.add %v800, %v801 : tensor<f32> stablehlo.return %v802 : tensor<f32> }) : (tensor<f32>) -> tensor<f32>
      %v804 = stablehlo.custom_call @palmc_cpu_v1(%v765, %v27) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"matmul\":{\"lengths\":[3,11,67,12],\"batch\":[],\"rows\":[0,1],\"columns\":[2],\"depth\":[3],\"left\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,0,1]},\"right\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,12,1]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[737,67,1,0]},\"adds\":false}}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<3x11x12xf32>, tensor<68x12xf32>) -> (tensor<3x11x67xf32>)
      %v805, %v806 = stablehlo.custom_call @palmc_cpu_v1(%v804) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[3,11,67],\"row_axes\":1,\"nodes\":[{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[737,67,1]}},{\"reduce\":[\"max\",0]},{\"map\":[\"sub\",[0,1]]},{\"map\":[\"exp\",[2]]},{\"reduce\":[\"sum\",3]}],\"stores\":[{\"node\":1,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[11,1,0]},\"sums\":false},{\"node\":4,\"view\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[11,1,0]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>], result_layouts = [dense<[1, 0]> : tensor<2xindex>, dense<[1, 0]> : tensor<2xindex>]} : (tensor<3x11x67xf32>) -> (tensor<3x11xf32>, tensor<3x11xf32>)
      %v807 = stablehlo.log %v806 : tensor<3x11xf32>
      %v808 = stablehlo.add %v807, %v805 : tensor<3x11xf32>
      %v809 = stablehlo.constant dense<0> : tensor<i32>
      %v810 = stablehlo.constant dense<67> : tensor<i32>
      %v811 = stablehlo.broadcast_in_dim %v809, dims = [] : (tensor<i32>) -> tensor<3x11xi32>
      %v812 = stablehlo.compare GE, %v22, %v811 : (tensor<3x11xi32>, tensor<3x11xi32>) -> tensor<3x11xi1>
      %v813 = stablehlo.broadcast_in_dim %v810, dims = [] : (tensor<i32>) -> tensor<3x11xi32>
      %v814 = stablehlo.compare LT, %v22, %v813 : (tensor<3x11xi32>, tensor<3x11xi32>) -> tensor<3x11xi1>
      %v815 = stablehlo.and %v812, %v814 : tensor<3x11xi1>
      %v816 = stablehlo.broadcast_in_dim %v809, dims = [] : (tensor<i32>) -> tensor<3x11xi32>
      %v817 = stablehlo.subtract %v22, %v816 : tensor<3x11xi32>
      %v818 = "stablehlo.gather"(%v804, %v817) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [2], operand_batching_dims = [0, 1], start_indices_batching_dims = [0, 1], start_index_map = [2], index_vector_dim = 2>, slice_sizes = array<i64: 1, 1, 1>}> : (tensor<3x11x67xf32>, tensor<3x11xi32>) -> tensor<3x11xf32>
      %v819 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v820 = stablehlo.broadcast_in_dim %v819, dims = [] : (tensor<f32>) -> tensor<3x11xf32>
      %v821 = stablehlo.select %v815, %v818, %v820 : (tensor<3x11xi1>, tensor<3x11xf32>, tensor<3x11xf32>) -> tensor<3x11xf32>
      %v822 = stablehlo.subtract %v808, %v821 : tensor<3x11xf32>
      %v823 = stablehlo.broadcast_in_dim %v86, dims = [] : (tensor<f32>) -> tensor<3x11xf32>
      %v824 = stablehlo.compare GT, %v23, %v823 : (tensor<3x11xf32>, tensor<3x11xf32>) -> tensor<3x11xi1>
      %v825 = stablehlo.broadcast_in_dim %v86, dims = [] : (tensor<f32>) -> tensor<3x11xf32>
      %v826 = stablehlo.select %v824, %v822, %v825 : (tensor<3x11xi1>, tensor<3x11xf32>, tensor<3x11xf32>) -> tensor<3x11xf32>
      %v827 = stablehlo.iota dim = 0 : tensor<3xi32>
      %v828 = stablehlo.constant dense<0> : tensor<i32>
      %v829 = stablehlo.constant dense<5> : tensor<i32>
      %v830 = stablehlo.partition_id : tensor<ui32>
      %v831 = stablehlo.convert %v830 : (tensor<ui32>) -> tensor<i32>
      %v832 = stablehlo.constant dense<1> : tensor<i32>
      %v833 = stablehlo.divide %v831, %v832 : tensor<i32>
      %v834 = stablehlo.constant dense<2> : tensor<i32>
      %v835 = stablehlo.remainder %v833, %v834 : tensor<i32>
      %v836 = stablehlo.constant dense<3> : tensor<i32>
      %v837 = stablehlo.multiply %v835, %v836 : tensor<i32>
      %v838 = stablehlo.add %v828, %v837 : tensor<i32>
      %v839 = stablehlo.constant dense<3> : tensor<i32>
      %v840 = stablehlo.add %v838, %v839 : tensor<i32>
      %v841 = stablehlo.minimum %v829, %v840 : tensor<i32>
      %v842 = stablehlo.broadcast_in_dim %v838, dims = [] : (tensor<i32>) -> tensor<3xi32>
      %v843 = stablehlo.add %v827, %v842 : tensor<3xi32>
      %v844 = stablehlo.broadcast_in_dim %v841, dims = [] : (tensor<i32>) -> tensor<3xi32>
      %v845 = stablehlo.compare LT, %v843, %v844 : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi1>
      %v846 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v847 = stablehlo.broadcast_in_dim %v846, dims = [] : (tensor<f32>) -> tensor<3x11xf32>
      %v848 = stablehlo.broadcast_in_dim %v845, dims = [0] : (tensor<3xi1>) -> tensor<3x11xi1>
      %v849 = stablehlo.select %v848, %v826, %v847 : (tensor<3x11xi1>, tensor<3x11xf32>, tensor<3x11xf32>) -> tensor<3x11xf32>
      %v850 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v851 = stablehlo.reduce(%v849 init: %v850) applies stablehlo.add across dimensions = [0, 1] : (tensor<3x11xf32>, tensor<f32>) -> tensor<f32>
      %v852 = stablehlo.iota dim = 0 : tensor<3xi32>
      %v853 = stablehlo.constant dense<0> : tensor<i32>
      %v854 = stablehlo.constant dense<5> : tensor<i32>
      %v855 = stablehlo.partition_id : tensor<ui32>
      %v856 = stablehlo.convert %v855 : (tensor<ui32>) -> tensor<i32>
      %v857 = stablehlo.constant dense<1> : tensor<i32>
      %v858 = stablehlo.divide %v856, %v857 : tensor<i32>
      %v859 = stablehlo.constant dense<2> : tensor<i32>
      %v860 = stablehlo.remainder %v858, %v859 : tensor<i32>
      %v861 = stablehlo.constant dense<3> : tensor<i32>
      %v862 = stablehlo.multiply %v860, %v861 : tensor<i32>
      %v863 = stablehlo.add %v853, %v862 : tensor<i32>
      %v864 = stablehlo.constant dense<3> : tensor<i32>
      %v865 = stablehlo.add %v863, %v864 : tensor<i32>
      %v866 = stablehlo.minimum %v854, %v865 : tensor<i32>
      %v867 = stablehlo.broadcast_in_dim %v863, dims = [] : (tensor<i32>) -> tensor<3xi32>
      %v868 = stablehlo.add %v852, %v867 : tensor<3xi32>
      %v869 = stablehlo.broadcast_in_dim %v866, dims = [] : (tensor<i32>) -> tensor<3xi32>
      %v870 = stablehlo.compare LT, %v868, %v869 : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi1>
      %v871 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v872 = stablehlo.broadcast_in_dim %v871, dims = [] : (tensor<f32>) -> tensor<3x11xf32>
      %v873 = stablehlo.broadcast_in_dim %v870, dims = [0] : (tensor<3xi1>) -> tensor<3x11xi1>
      %v874 = stablehlo.select %v873, %v23, %v872 : (tensor<3x11xi1>, tensor<3x11xf32>, tensor<3x11xf32>) -> tensor<3x11xf32>
      %v875 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v876 = stablehlo.reduce(%v874 init: %v875) applies stablehlo.add across dimensions = [0, 1] : (tensor<3x11xf32>, tensor<f32>) -> tensor<f32>
      %v880 = "stablehlo.all_reduce"(%v876) <{channel_handle = #stablehlo.channel_handle<handle = 29, type = 1>, replica_groups = #over_expert, use_global_device_ids}> ({ ^bb0(%v877: tensor<f32>, %v878: tensor<f32>): %v879 = stablehlo.add %v877, %v878 : tensor<f32> stablehlo.return %v879 : tensor<f32> }) : (tensor<f32>) -> tensor<f32>
      %v881 = stablehlo.custom_call @palmc_cpu_v1(%v851, %v880) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[]}},{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[]}},{\"constant\":[1065353216,\"f32\"]},{\"map\":[\"max\",[1,2]]},{\"map\":[\"div\",[0,3]]}],\"stores\":[{\"node\":4,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<> : tensor<0xindex>, dense<> : tensor<0xindex>], result_layouts = [dense<> : tensor<0xindex>]} : (tensor<f32>, tensor<f32>) -> (tensor<f32>)
      %v885 = "stablehlo.all_reduce"(%v881) <{channel_handle = #stablehlo.channel_handle<handle = 30, type = 1>, replica_groups = #over_expert, use_global_device_ids}> ({ ^bb0(%v882: tensor<f32>, %v883: tensor<f32>): %v884 = stablehlo.add %v882, %v883 : tensor<f32> stablehlo.return %v884 : tensor<f32> }) : (tensor<f32>) -> tensor<f32>
      %v889 = "stablehlo.all_reduce"(%v766) <{channel_handle = #stablehlo.channel_handle<handle = 31, type = 1>, replica_groups = #over_expert, use_global_device_ids}> ({ ^bb0(%v886: tensor<f32>, %v887: tensor<f32>): %v888 = stablehlo.add %v886, %v887 : tensor<f32> stablehlo.return %v888 : tensor<f32> }) : (tensor<f32>) -> tensor<f32>
      %v890 = stablehlo.custom_call @palmc_cpu_v1(%v889, %v885, %v774, %v803) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[]}},{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[]}},{\"load\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":0,\"strides\":[]}},{\"map\":[\"add\",[1,2]]},{\"load\":{\"buffer\":4,\"dtype\":\"f32\",\"start\":0,\"strides\":[]}},{\"map\":[\"add\",[3,4]]},{\"map\":[\"add\",[0,5]]}],\"stores\":[{\"node\":6,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<> : tensor<0xindex>, dense<> : tensor<0xindex>, dense<> : tensor<0xindex>, dense<> : tensor<0xindex>], result_layouts = [dense<> : tensor<0xindex>]} : (tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>) -> (tensor<f32>)
      sdy.return %v890, %v885, %v774, %v803 : tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>
    } : (tensor<68x12xf32>, tensor<1x12x24xf32>, tensor<1x12x2x4xf32>, tensor<1x2xf32>, tensor<1x12xf32>, tensor<1x12x10xf32>, tensor<1x12x10xf32>, tensor<1x12x24xf32>, tensor<1x12x2x4xf32>, tensor<1x2xf32>, tensor<1x12xf32>, tensor<1x12x10xf32>, tensor<1x12x10xf32>, tensor<1x8x12xf32>, tensor<1x8xf32>, tensor<1x8x12x20xf32>, tensor<1x8x10xf32>, tensor<1x8x12x10xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<6x11xi32>, tensor<6x11xi32>, tensor<6x11xf32>, tensor<6x11xi32>, tensor<6x11xi32>, tensor<6x11xi32>) -> (tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>)
    return %out0, %out1, %out2, %out3 : tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>
  }
}
